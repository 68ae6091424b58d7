aboleth: Aboleth
acolyte: Acolyte
adult-black-dragon: Adult Black Dragon
adult-blue-dragon: Adult Blue Dragon
adult-brass-dragon: Adult Brass Dragon
adult-bronze-dragon: Adult Bronze Dragon
adult-copper-dragon: Adult Copper Dragon
adult-gold-dragon: Adult Gold Dragon
adult-green-dragon: Adult Green Dragon
adult-red-dragon: Adult Red Dragon
adult-silver-dragon: Adult Silver Dragon
adult-white-dragon: Adult White Dragon
air-elemental: Air Elemental
ancient-black-dragon: Ancient Black Dragon
ancient-blue-dragon: Ancient Blue Dragon
ancient-brass-dragon: Ancient Brass Dragon
ancient-bronze-dragon: Ancient Bronze Dragon
ancient-copper-dragon: Ancient Copper Dragon
ancient-gold-dragon: Ancient Gold Dragon
ancient-green-dragon: Ancient Green Dragon
ancient-red-dragon: Ancient Red Dragon
ancient-silver-dragon: Ancient Silver Dragon
ancient-white-dragon: Ancient White Dragon
androsphinx: Androsphinx
animated-armor: Animated Armor
ankheg: Ankheg
ape: Ape
archmage: Archmage
assassin: Assassin
avatar-of-death: Avatar of Death
averted-eyes: averted eyes
awakened-shrub: Awakened Shrub
awakened-tree: Awakened Tree
axe-beak: Axe Beak
azer: Azer
baboon: Baboon
badger: Badger
balor: Balor
bandit: Bandit
bandit-captain: Bandit Captain
barbed-devil: Barbed Devil
basilisk: Basilisk
bat: Bat
bearded-devil: Bearded Devil
behir: Behir
berserker: Berserker
black-bear: Black Bear
black-dragon-wyrmling: Black Dragon Wyrmling
black-pudding: Black Pudding
blink-dog: Blink Dog
blood-hawk: Blood Hawk
blue-dragon-wyrmling: Blue Dragon Wyrmling
boar: Boar
bone-devil: Bone Devil
brass-dragon-wyrmling: Brass Dragon Wyrmling
bronze-dragon-wyrmling: Bronze Dragon Wyrmling
brown-bear: Brown Bear
bugbear: Bugbear
bulette: Bulette
camel: Camel
cat: Cat
centaur: Centaur
chain-devil: Chain Devil
chimera: Chimera
chuul: Chuul
clay-golem: Clay Golem
cloaker: Cloaker
cloud-giant: Cloud Giant
cockatrice: Cockatrice
commoner: Commoner
constrictor-snake: Constrictor Snake
copper-dragon-wyrmling: Copper Dragon Wyrmling
couatl: Couatl
crab: Crab
crocodile: Crocodile
cult-fanatic: Cult Fanatic
cultist: Cultist
darkmantle: Darkmantle
death-dog: Death Dog
deep-gnome: Deep Gnome
deer: Deer
deva: Deva
dire-wolf: Dire Wolf
diseased-giant-rat: Diseased Giant Rat
djinni: Djinni
doppelganger: Doppelganger
draft-horse: Draft Horse
dragon-turtle: Dragon Turtle
dretch: Dretch
drider: Drider
drow: Drow
dryad: Dryad
duergar: Duergar
dust-mephit: Dust Mephit
eagle: Eagle
earth-elemental: Earth Elemental
efreeti: Efreeti
elephant: Elephant
elk: Elk
erinyes: Erinyes
ettercap: Ettercap
ettin: Ettin
eyeless: blind beyond its blindsight
fire-elemental: Fire Elemental
fire-giant: Fire Giant
flesh-golem: Flesh Golem
flying-snake: Flying Snake
flying-sword: Flying Sword
frog: Frog
frost-giant: Frost Giant
gargoyle: Gargoyle
gelatinous-cube: Gelatinous Cube
ghast: Ghast
ghost: Ghost
ghoul: Ghoul
giant-ape: Giant Ape
giant-badger: Giant Badger
giant-bat: Giant Bat
giant-boar: Giant Boar
giant-centipede: Giant Centipede
giant-constrictor-snake: Giant Constrictor Snake
giant-crab: Giant Crab
giant-crocodile: Giant Crocodile
giant-eagle: Giant Eagle
giant-elk: Giant Elk
giant-fire-beetle: Giant Fire Beetle
giant-fly: Giant Fly
giant-frog: Giant Frog
giant-goat: Giant Goat
giant-hyena: Giant Hyena
giant-lizard: Giant Lizard
giant-octopus: Giant Octopus
giant-owl: Giant Owl
giant-poisonous-snake: Giant Poisonous Snake
giant-rat: Giant Rat
giant-scorpion: Giant Scorpion
giant-sea-horse: Giant Sea Horse
giant-shark: Giant Shark
giant-spider: Giant Spider
giant-toad: Giant Toad
giant-vulture: Giant Vulture
giant-wasp: Giant Wasp
giant-weasel: Giant Weasel
giant-wolf-spider: Giant Wolf Spider
gibbering-mouther: Gibbering Mouther
glabrezu: Glabrezu
gladiator: Gladiator
gnoll: Gnoll
goat: Goat
goblin: Goblin
gold-dragon-wyrmling: Gold Dragon Wyrmling
gorgon: Gorgon
gray-ooze: Gray Ooze
green-dragon-wyrmling: Green Dragon Wyrmling
green-hag: Green Hag
grick: Grick
griffon: Griffon
grimlock: Grimlock
guard: Guard
guardian-naga: Guardian Naga
gynosphinx: Gynosphinx
half-red-dragon-veteran: Half-Red Dragon Veteran
harpy: Harpy
hawk: Hawk
hell-hound: Hell Hound
hezrou: Hezrou
hill-giant: Hill Giant
hippogriff: Hippogriff
hobgoblin: Hobgoblin
homunculus: Homunculus
horned-devil: Horned Devil
hunter-shark: Hunter Shark
hydra: Hydra
hyena: Hyena
ice-devil: Ice Devil
ice-mephit: Ice Mephit
imp: Imp
invisible-stalker: Invisible Stalker
iron-golem: Iron Golem
jackal: Jackal
killer-whale: Killer Whale
knight: Knight
kobold: Kobold
kraken: Kraken
lamia: Lamia
lemure: Lemure
lich: Lich
lion: Lion
lizard: Lizard
lizardfolk: Lizardfolk
mage: Mage
magma-mephit: Magma Mephit
magmin: Magmin
mammoth: Mammoth
manticore: Manticore
marilith: Marilith
mastiff: Mastiff
medusa: Medusa
merfolk: Merfolk
merrow: Merrow
mimic: Mimic
minotaur: Minotaur
minotaur-skeleton: Minotaur Skeleton
mule: Mule
mummy: Mummy
mummy-lord: Mummy Lord
nalfeshnee: Nalfeshnee
night-hag: Night Hag
nightmare: Nightmare
noble: Noble
ochre-jelly: Ochre Jelly
octopus: Octopus
ogre: Ogre
ogre-zombie: Ogre Zombie
oni: Oni
orc: Orc
otyugh: Otyugh
owl: Owl
owlbear: Owlbear
panther: Panther
pegasus: Pegasus
phase-spider: Phase Spider
pit-fiend: Pit Fiend
planetar: Planetar
plesiosaurus: Plesiosaurus
poisonous-snake: Poisonous Snake
polar-bear: Polar Bear
pony: Pony
priest: Priest
pseudodragon: Pseudodragon
purple-worm: Purple Worm
quasit: Quasit
quipper: Quipper
rakshasa: Rakshasa
rat: Rat
raven: Raven
red-dragon-wyrmling: Red Dragon Wyrmling
reef-shark: Reef Shark
remorhaz: Remorhaz
rhinoceros: Rhinoceros
riding-horse: Riding Horse
roc: Roc
roper: Roper
rug-of-smothering: Rug of Smothering
rust-monster: Rust Monster
saber-toothed-tiger: Saber-Toothed Tiger
sahuagin: Sahuagin
salamander: Salamander
satyr: Satyr
scorpion: Scorpion
scout: Scout
sea-hag: Sea Hag
sea-horse: Sea Horse
shadow: Shadow
shambling-mound: Shambling Mound
shield-guardian: Shield Guardian
shrieker: Shrieker
silver-dragon-wyrmling: Silver Dragon Wyrmling
skeleton: Skeleton
solar: Solar
specter: Specter
spider: Spider
spirit-naga: Spirit Naga
sprite: Sprite
spy: Spy
steam-mephit: Steam Mephit
stirge: Stirge
stone-giant: Stone Giant
stone-golem: Stone Golem
storm-giant: Storm Giant
succubus-incubus: Succubus/Incubus
sunlight: sunlight
swarm-of-bats: Swarm of Bats
swarm-of-beetles: Swarm of Beetles
swarm-of-centipedes: Swarm of Centipedes
swarm-of-insects: Swarm of Insects
swarm-of-poisonous-snakes: Swarm of Poisonous Snakes
swarm-of-quippers: Swarm of Quippers
swarm-of-rats: Swarm of Rats
swarm-of-ravens: Swarm of Ravens
swarm-of-spiders: Swarm of Spiders
swarm-of-wasps: Swarm of Wasps
tarrasque: Tarrasque
thug: Thug
tiger: Tiger
treant: Treant
tribal-warrior: Tribal Warrior
triceratops: Triceratops
troll: Troll
tyrannosaurus-rex: Tyrannosaurus Rex
unicorn: Unicorn
vampire: Vampire
vampire-spawn: Vampire Spawn
veteran: Veteran
violet-fungus: Violet Fungus
vrock: Vrock
vulture: Vulture
warhorse: Warhorse
warhorse-skeleton: Warhorse Skeleton
water-elemental: Water Elemental
weasel: Weasel
werebear: Werebear
wereboar: Wereboar
wererat: Wererat
weretiger: Weretiger
werewolf: Werewolf
white-dragon-wyrmling: White Dragon Wyrmling
wight: Wight
will-o-wisp: Will-o'-Wisp
winter-wolf: Winter Wolf
wolf: Wolf
worg: Worg
wraith: Wraith
wyvern: Wyvern
xorn: Xorn
young-black-dragon: Young Black Dragon
young-blue-dragon: Young Blue Dragon
young-brass-dragon: Young Brass Dragon
young-bronze-dragon: Young Bronze Dragon
young-copper-dragon: Young Copper Dragon
young-gold-dragon: Young Gold Dragon
young-green-dragon: Young Green Dragon
young-red-dragon: Young Red Dragon
young-silver-dragon: Young Silver Dragon
young-white-dragon: Young White Dragon
zombie: Zombie
