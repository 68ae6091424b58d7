size: large
type: beast
cr: 1
ac: 11
hp: 52
hit_dice: 8d10 + 8
speed: {walk: 10, swim: 60}
abilities: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4}
skill_bonuses: {perception: 4, stealth: 5}
senses: {darkvision: 60}
attacks:
  tentacles: {bonus: 5, damage: 2d6 + 3 bludgeoning, reach: 15}
