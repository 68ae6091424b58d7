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
cover: Cover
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
mode: Way of moving
hidden-from: Hidden from
how-many: How many
hp: HP
initiative: Initiative
into: Into
items: item
knock_out: Knock out
leave: Remove from the fight
leaving: Away from
level: Level
map: Light
monsters: monster
move: Move
movement: Movement, ft
mounted_movement: Mount, ft
movement_on_foot: On foot, ft
out_of: Out of
path: Or its line
point: Point
portions: Damage, such as 2d6 fire
races: race
range-self: from oneself
range-sight: within sight
range-touch: by touch
range: "range {feet} ft"
rated: "{creature}, CR {cr}"
reactions: Reaction
ready: Ready
remove: Remove
rest: Rest
roll: Roll with
save: Saving throw
shield: Shield
shove: Shove
slot-level: "{level}:"
slot: Slot
slots: "Slots {level}:"
sparing: Sparing
spells: spell
targets: Targets
with: Weapon
thrown: Thrown
turn: Go to a turn
two_handed: Two-handed
use: Use
using: Using
weapons: weapon
