ac: AC
actions: Action
add: Add
amount: Amount, such as 2d4+2
attack: Attack
attacks: Attacks
bonus_actions: Bonus action
by: Who
cast: Spell
choice: Choice
condition: Condition
damage: Damage
dc: DC
dismiss: Dismiss
do: Action
effect: Effect
facing: Facing
grapple: Grapple
heal: Heal
height: Height, ft
hidden-from: Hidden from
hp: Hit points
initiative: Initiative
leave: Remove from the fight
map: Light
move: Move
movement: Movement, ft
point: Point
portions: Damage, such as 2d6 fire
reactions: Reaction
ready: Ready
remove: Remove
rest: Rest
save: Saving throw
shove: Shove
slot: Slot
slot-level: "{level}:"
slots: "Slots {level}:"
targets: Targets
thrown: Thrown
turn: Go to a turn
two_handed: Two-handed
use: Use
using: Using
