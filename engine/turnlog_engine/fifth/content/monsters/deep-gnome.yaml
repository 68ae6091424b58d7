size: small
type: humanoid
cr: 1/2
ac: 15
hp: 16
hit_dice: 3d6 + 6
speed: 20
abilities: {str: 15, dex: 14, con: 14, int: 12, wis: 10, cha: 9}
armor: chain-shirt
skill_bonuses: {investigation: 3, perception: 2, stealth: 4}
senses: {darkvision: 120}
attacks:
  war-pick: {bonus: 4, damage: 1d8 + 2 piercing}
  poisoned-dart: {bonus: 4, damage: 1d4 + 2 piercing, ranged: true, range: [30, 120]}
