size: medium
type: fiend
cr: 13
ac: 16
hp: 110
hit_dice: 13d8 + 52
speed: 40
abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
skill_bonuses: {deception: 10, insight: 8}
immunities: [{types: [bludgeoning, piercing, slashing], unless: magical}]
senses: {darkvision: 60}
attacks:
  claw: {bonus: 7, damage: 2d6 + 2 slashing}
