size: small
type: elemental
cr: 1/2
ac: 14
hp: 9
hit_dice: 2d6 + 2
speed: 30
abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
resistances: [{types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [fire]
senses: {darkvision: 60}
attacks:
  touch: {bonus: 4, damage: 2d6 fire}
