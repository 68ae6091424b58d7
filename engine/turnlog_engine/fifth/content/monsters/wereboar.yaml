size: medium
type: humanoid
cr: 4
ac: 10
hp: 78
hit_dice: 12d8 + 24
speed: 30
abilities: {str: 17, dex: 10, con: 15, int: 10, wis: 11, cha: 8}
skill_bonuses: {perception: 2}
immunities: [{types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
attacks:
  maul: {bonus: 5, damage: 2d6 + 3 bludgeoning}
  tusks: {bonus: 5, damage: 2d6 + 3 slashing}
