size: medium
type: monstrosity
cr: 3
ac: 14
hp: 52
hit_dice: 8d8 + 16
speed: 30
abilities: {str: 11, dex: 18, con: 14, int: 11, wis: 12, cha: 14}
skill_bonuses: {deception: 6, insight: 3}
condition_immunities: [charmed]
senses: {darkvision: 60}
attacks:
  slam: {bonus: 6, damage: 1d6 + 4 bludgeoning}
