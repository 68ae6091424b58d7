size: medium
type: fiend
cr: 4
ac: 15
hp: 66
hit_dice: 12d8 + 12
speed: {walk: 30, fly: 60}
abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
skill_bonuses: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
resistances:
  - cold
  - fire
  - lightning
  - poison
  - {types: [bludgeoning, piercing, slashing], unless: magical}
senses: {darkvision: 60}
attacks:
  claw: {bonus: 5, damage: 1d6 + 3 slashing}
