size: medium
type: monstrosity
cr: 6
ac: 15
hp: 127
hit_dice: 17d8 + 51
speed: 30
abilities: {str: 10, dex: 15, con: 16, int: 12, wis: 13, cha: 15}
skill_bonuses: {deception: 5, insight: 4, perception: 4, stealth: 5}
senses: {darkvision: 60}
attacks:
  snake-hair: {bonus: 5, damage: 1d4 + 2 piercing + 4d6 poison}
  shortsword: {bonus: 5, damage: 1d6 + 2 piercing}
  longbow: {bonus: 5, damage: 1d8 + 2 piercing + 2d6 poison, ranged: true, range: [150, 600]}
