size: medium
type: humanoid
cr: 2
ac: 12
hp: 33
hit_dice: 6d8 + 6
speed: 30
abilities: {str: 10, dex: 15, con: 12, int: 11, wis: 10, cha: 8}
skill_bonuses: {perception: 2, stealth: 4}
immunities: [{types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
senses: {darkvision: 60}
features: [keen-smell]
attacks:
  bite: {bonus: 4, damage: 1d4 + 2 piercing}
  shortsword: {bonus: 4, damage: 1d6 + 2 piercing}
  hand-crossbow: {bonus: 4, damage: 1d6 + 2 piercing, ranged: true, range: [30, 120]}
