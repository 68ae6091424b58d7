not-your-turn: codex 4
not-available: faq 8
barred: project
no-action: codex 4
no-bonus-action: faq 8
no-reaction: codex 4; faq 1; project
no-movement: codex 4; srd Movement and Position
no-slot: codex 8
no-uses: srd Limited Usage
once-per-turn: srd Sneak Attack
bonus-action-spell: faq 1; project; option bonus_action_spell
needs-attack-action: faq 3
needs-light-weapon: srd Two-Weapon Fighting
needs-free-hand: project
not-in-multiattack: faq 3
loading: srd Weapon Properties
needs-weapon: faq 4; project; option unarmed_smite
needs-ranged-weapon: faq 4
needs-heavy-weapon: project
needs-two-hands: srd Fighting Style
needs-advantage: srd Sneak Attack
wearing-armor: faq 2
raging: srd Rage; faq 9
out-of-range: srd Making an Attack
total-cover: codex 7
must-see: faq 7; srd Unseen Attackers and Targets
in-plain-sight: faq 7; project
too-large: srd Grappling
disengaged: srd Disengage
blocked: srd Moving Around Other Creatures
occupied: srd Moving Around Other Creatures
no-position: project
too-many-targets: srd Targets
invalid-target: srd Targets
dead: project
armor-proficiency: srd Armor Proficiency
armor-strength: srd Heavy Armor
noisy-armor: srd Armor
surprised: srd Surprise
initiative: codex 4; faq 10; project
check: codex 2; faq 10
save: codex 3; faq 10
attack: codex 5; faq 3; faq 10
attack-kinds: faq 4
contest: faq 10
advantage: codex 2; srd Advantage and Disadvantage
disadvantage: codex 2
gm-call: srd Advantage and Disadvantage
proficiency: faq 6; codex 1
expertise: srd Expertise
cantrip: faq 6
natural-20: codex 6; project
natural-1: codex 6; project
critical-hit: faq 5; codex 6; option critical_hits
portion: faq 5; project; option plus_damage
extra-damage: faq 5
damage-threshold: faq 5; srd Objects
concentration: codex 8; faq 5
successful-save: faq 9
resistance: faq 9
vulnerability: srd Damage Resistance and Vulnerability; project
immunity: srd Vulnerabilities, Resistances, and Immunities
temporary-hit-points: srd Temporary Hit Points; project
healing: srd Healing
zero-hit-points: codex 6; srd Dropping to 0 Hit Points
death-save: codex 6; faq 10
damage-at-zero: srd Damage at 0 Hit Points
massive-damage: srd Instant Death
knocked-out: srd Knocking a Creature Out
armor-class: faq 2; project
unarmored: faq 2
worn-armor: srd Armor
shield-bonus: srd Armor
half-cover: codex 7; project; option cover_saves
three-quarters-cover: codex 7; project; option cover_saves
unseen-attacker: srd Unseen Attackers and Targets
unseen-target: srd Unseen Attackers and Targets
long-range: srd Range
ranged-in-melee: srd Ranged Attacks in Close Combat
heavy-weapon: srd Weapon Properties
flanking: option flanking
off-hand: faq 3; srd Two-Weapon Fighting
opportunity-attack: srd Opportunity Attacks
grapple: faq 4; srd Grappling
shove: faq 4; srd Shoving a Creature
ready: faq 3; srd Ready
dodge: srd Dodge
help: srd Help
hide: faq 7; project
search: srd Search; project
sight: faq 7; project
facing: faq 7; option facing
dim-light: srd Vision and Light
no-light: srd Vision and Light
falling: srd Falling
duration: project
short-rest: codex 9; codex 8
long-rest: codex 9; srd Long Rest
blinded: srd Conditions
charmed: srd Conditions
deafened: srd Conditions
exhaustion: srd Conditions
frightened: srd Conditions
grappled: srd Conditions
incapacitated: srd Conditions
invisible: faq 7; srd Conditions
paralyzed: srd Conditions
petrified: srd Conditions
poisoned: srd Conditions
prone: srd Conditions
restrained: srd Conditions
stunned: srd Conditions
unconscious: srd Conditions
