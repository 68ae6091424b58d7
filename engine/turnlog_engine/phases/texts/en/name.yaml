fast: fast
normal: normal
slow: slow
up: up
down: down
party: party
foes: foes
hit: hit
miss: miss
move: move
delay: delay
prepare: prepare
pass: pass
dodge: dodge
block: block
parry: parry
double-turn: double turn
never-surprised: never surprised
backstab: backstab
vulnerable-spot: vulnerable spot
aimed: aimed
from-behind: from behind
initiative: initiative
skill: skill
weapon-bonus: weapon bonus
modifier: modifier
base-damage: base damage
weapon-damage: weapon damage
armor: armour
actions: actions
moves: moves
