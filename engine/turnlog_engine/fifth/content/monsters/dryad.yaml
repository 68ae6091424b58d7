size: medium
type: fey
cr: 1
ac: 11
hp: 22
hit_dice: 5d8
speed: 30
abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
skill_bonuses: {perception: 4, stealth: 5}
senses: {darkvision: 60}
features: [magic-resistance]
attacks:
  club: {bonus: 2, damage: 1d4 bludgeoning}
