# What a short line may say for each key or value. Completion offers the first.
move: moves
delay: delays
prepare: prepares
pass: passes
dodge: dodges
block: blocks
parry: parries
difficulty: against
modifier: mod
behind: from behind
aimed: aimed
technique: technique
complex: complex
stages: stages
phase: phase
armor: armour
base_damage: base damage
