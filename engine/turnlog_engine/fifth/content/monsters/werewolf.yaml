size: medium
type: humanoid
cr: 3
ac: 11
hp: 58
hit_dice: 9d8 + 18
speed: 30
abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
skill_bonuses: {perception: 4, stealth: 3}
immunities: [{types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
features: [keen-hearing-and-smell]
attacks:
  bite: {bonus: 4, damage: 1d8 + 2 piercing}
  claws: {bonus: 4, damage: 2d4 + 2 slashing}
  spear: {bonus: 4, damage: 1d6 + 2 piercing, versatile: 1d8 + 2 piercing, range: [20, 60]}
