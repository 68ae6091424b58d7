size: gargantuan
type: dragon
cr: 17
ac: 20
hp: 341
hit_dice: 22d20 + 110
speed: {walk: 20, swim: 40}
abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
save_bonuses: {dex: 6, con: 11, wis: 7}
resistances: [fire]
senses: {darkvision: 120}
attacks:
  bite: {bonus: 13, damage: 3d12 + 7 piercing, reach: 15}
  claw: {bonus: 13, damage: 2d8 + 7 slashing, reach: 10}
  tail: {bonus: 13, damage: 3d12 + 7 bludgeoning, reach: 15}
