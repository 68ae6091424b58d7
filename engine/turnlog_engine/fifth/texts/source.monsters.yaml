ambusher: srd Doppelganger
assassinate: srd Assassin
aversion-of-fire: srd Flesh Golem
blood-frenzy: srd Sahuagin
charge: srd Boar
corroded: srd Rust Monster
damage-transfer: srd Rug of Smothering
dark-devotion: srd Cultist
duergar-resilience: srd Duergar
frightful-presence: srd Adult Red Dragon
immutable-form: srd Stone Golem
inured: srd Adult Red Dragon
legendary-actions: srd Legendary Actions
legendary-resistance: srd Adult Red Dragon
light-sensitivity: srd Cloaker
limited-magic-immunity: srd Rakshasa
martial-advantage: srd Hobgoblin
mimic-grappler: srd Mimic
multiple-heads: srd Hydra
paralyzing-venom: srd Giant Spider
phantasms: srd Cloaker
pounce: srd Lion
reckless: srd Berserker
reflective-carapace: srd Tarrasque
regeneration: srd Troll
relentless: srd Boar
sapped: srd Shadow
steadfast: srd Bearded Devil
sunlight-sensitivity: srd Kobold
sunlight-weakness: srd Shadow
sure-footed: srd Goat
surprise-attack: srd Bugbear
swallowed: srd Purple Worm
trampling-charge: srd Elephant
turn-resistance: srd Lich
turning-defiance: srd Ghast
two-heads: srd Ettin
undead-fortitude: srd Zombie
vampire-weaknesses: srd Vampire
