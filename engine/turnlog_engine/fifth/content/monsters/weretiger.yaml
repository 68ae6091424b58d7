size: medium
type: humanoid
cr: 4
ac: 12
hp: 120
hit_dice: 16d8 + 48
speed: 30
abilities: {str: 17, dex: 15, con: 16, int: 10, wis: 13, cha: 11}
skill_bonuses: {perception: 5, stealth: 4}
immunities: [{types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
senses: {darkvision: 60}
features: [keen-hearing-and-smell]
attacks:
  bite: {bonus: 5, damage: 1d10 + 3 piercing}
  claw: {bonus: 5, damage: 1d8 + 3 slashing}
  scimitar: {bonus: 5, damage: 1d6 + 3 slashing}
  longbow: {bonus: 4, damage: 1d8 + 2 piercing, ranged: true, range: [150, 600]}
