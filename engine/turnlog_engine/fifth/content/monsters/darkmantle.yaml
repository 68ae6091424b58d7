size: small
type: monstrosity
cr: 1/2
ac: 11
hp: 22
hit_dice: 5d6 + 5
speed: {walk: 10, fly: 30}
abilities: {str: 16, dex: 12, con: 13, int: 2, wis: 10, cha: 5}
skill_bonuses: {stealth: 3}
senses: {blindsight: 60}
attacks:
  crush: {bonus: 5, damage: 1d6 + 3 bludgeoning}
