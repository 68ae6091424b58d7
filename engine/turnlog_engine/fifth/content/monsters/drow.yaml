size: medium
type: humanoid
cr: 1/4
ac: 15
hp: 13
hit_dice: 3d8
speed: 30
abilities: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
armor: chain-shirt
skill_bonuses: {perception: 2, stealth: 4}
senses: {darkvision: 120}
attacks:
  shortsword: {bonus: 4, damage: 1d6 + 2 piercing}
  hand-crossbow: {bonus: 4, damage: 1d6 + 2 piercing, ranged: true, range: [30, 120]}
