size: large
type: aberration
cr: 5
ac: 14
hp: 114
hit_dice: 12d10 + 48
speed: 30
abilities: {str: 16, dex: 11, con: 19, int: 6, wis: 13, cha: 6}
save_bonuses: {con: 7}
senses: {darkvision: 120}
attacks:
  bite: {bonus: 6, damage: 2d8 + 3 piercing}
  tentacle: {bonus: 6, damage: 1d8 + 3 bludgeoning + 1d8 piercing, reach: 10}
