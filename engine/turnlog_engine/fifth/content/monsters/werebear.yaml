size: medium
type: humanoid
cr: 5
ac: 10
hp: 135
hit_dice: 18d8 + 54
speed: 30
abilities: {str: 19, dex: 10, con: 17, int: 11, wis: 12, cha: 12}
skill_bonuses: {perception: 7}
immunities: [{types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
features: [keen-smell]
attacks:
  bite: {bonus: 7, damage: 2d10 + 4 piercing}
  claw: {bonus: 7, damage: 2d8 + 4 slashing}
  greataxe: {bonus: 7, damage: 1d12 + 4 slashing}
