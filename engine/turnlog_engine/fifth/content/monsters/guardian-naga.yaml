size: large
type: monstrosity
cr: 10
ac: 18
hp: 127
hit_dice: 15d10 + 45
speed: 40
abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
save_bonuses: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
immunities: [poison]
condition_immunities: [charmed, poisoned]
senses: {darkvision: 60}
attacks:
  bite: {bonus: 8, damage: 1d8 + 4 piercing, reach: 10}
  spit-poison: {bonus: 8, ranged: true, range: [15, 30]}
