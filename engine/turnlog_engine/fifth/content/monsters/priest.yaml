size: medium
type: humanoid
cr: 2
ac: 13
hp: 27
hit_dice: 5d8 + 5
speed: 25
abilities: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
armor: chain-shirt
skill_bonuses: {medicine: 7, persuasion: 3, religion: 4}
attacks:
  mace: {bonus: 2, damage: 1d6 bludgeoning}
