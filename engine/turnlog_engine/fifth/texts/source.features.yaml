action-surge: srd Action Surge; faq 1
alert: project
archery: srd Fighting Style
booming-blade: faq 4; project
brutal-critical: srd Brutal Critical
cunning-action: srd Cunning Action; faq 8
defense: faq 2; srd Fighting Style
divine-smite: srd Divine Smite; faq 4; faq 5
dueling: srd Fighting Style
evasion: srd Evasion
extra-attack: faq 3
great-weapon-fighting: srd Fighting Style; option great_weapon_fighting
great-weapon-master: project; faq 5
improved-critical: srd Improved Critical; faq 5
jack-of-all-trades: faq 10; srd Jack of All Trades
ki-empowered-strikes: faq 9; srd Ki-Empowered Strikes
martial-arts: srd Martial Arts
protection: srd Fighting Style
quickened-spell: srd Metamagic; faq 1
rage-upkeep: srd Rage
savage-attacker: project; faq 4
second-wind: srd Second Wind
sharpshooter: faq 4; project
shell: faq 2; project
sneak-attack: srd Sneak Attack; faq 5
steady-aim: project; faq 8
two-weapon-fighting: srd Fighting Style
unarmored-defense: faq 2; srd Unarmored Defense
uncanny-dodge: srd Uncanny Dodge
war-caster: project
magic-resistance: srd Monsters
pack-tactics: srd Monsters
