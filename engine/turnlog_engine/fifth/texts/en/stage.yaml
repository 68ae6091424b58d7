ac: AC
actions: Action
add: Add
amount: Amount, such as 2d4+2
armor: armour
attack: Attack
attacks: Attacks
bonus_actions: Bonus action
by: Who
cast: Spell
choice: Choice
classes: class
condition: Condition
cr: "CR {cr}, {hp} HP"
damage: Damage
dc: DC
dismiss: Dismiss
do: Action
effect: Effect
facing: Facing
features: feature
grapple: Grapple
heal: Heal
height: Height, ft
hidden-from: Hidden from
hp: HP
initiative: Initiative
items: item
leave: Remove from the fight
level: Level
map: Light
monsters: monster
move: Move
movement: Movement, ft
point: Point
portions: Damage, such as 2d6 fire
races: race
reactions: Reaction
ready: Ready
remove: Remove
rest: Rest
save: Saving throw
shield: Shield
shove: Shove
slot-level: "{level}:"
slot: Slot
slots: "Slots {level}:"
spells: spell
targets: Targets
thrown: Thrown
turn: Go to a turn
two_handed: Two-handed
use: Use
using: Using
weapons: weapon
