size: medium
type: humanoid
cr: 1
ac: 16
hp: 26
hit_dice: 4d8 + 8
speed: 25
abilities: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
armor: scale-mail
shield: true
resistances: [poison]
senses: {darkvision: 120}
attacks:
  war-pick: {bonus: 4, damage: 1d8 + 2 piercing}
  javelin: {bonus: 4, damage: 1d6 + 2 piercing, range: [30, 120]}
