size: large
type: monstrosity
cr: 3
ac: 14
hp: 76
hit_dice: 9d10 + 27
speed: 40
abilities: {str: 18, dex: 11, con: 16, int: 6, wis: 16, cha: 9}
skill_bonuses: {perception: 7}
senses: {darkvision: 60}
attacks:
  greataxe: {bonus: 6, damage: 2d12 + 4 slashing}
  gore: {bonus: 6, damage: 2d8 + 4 piercing}
