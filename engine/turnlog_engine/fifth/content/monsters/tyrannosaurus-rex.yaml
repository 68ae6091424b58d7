size: huge
type: beast
cr: 8
ac: 13
hp: 136
hit_dice: 13d12 + 52
speed: 50
abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
skill_bonuses: {perception: 4}
attacks:
  bite: {bonus: 10, damage: 4d12 + 7 piercing, reach: 10}
  tail: {bonus: 10, damage: 3d8 + 7 bludgeoning, reach: 10}
