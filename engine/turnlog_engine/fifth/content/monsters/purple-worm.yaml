size: gargantuan
type: monstrosity
cr: 15
ac: 18
hp: 247
hit_dice: 15d20 + 90
speed: {walk: 50, burrow: 30}
abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
save_bonuses: {con: 11, wis: 4}
senses: {blindsight: 30, tremorsense: 60}
attacks:
  bite: {bonus: 9, damage: 3d8 + 9 piercing, reach: 10}
  tail-stinger: {bonus: 9, damage: 3d6 + 9 piercing, reach: 10}
