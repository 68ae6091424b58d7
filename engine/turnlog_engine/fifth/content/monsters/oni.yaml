size: large
type: giant
cr: 7
ac: 16
hp: 110
hit_dice: 13d10 + 39
speed: {walk: 30, fly: 30}
abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
armor: chain-mail
save_bonuses: {dex: 3, con: 6, wis: 4, cha: 5}
skill_bonuses: {arcana: 5, deception: 8, perception: 4}
senses: {darkvision: 60}
attacks:
  claw: {bonus: 7, damage: 1d8 + 4 slashing}
  glaive: {bonus: 7, damage: 2d10 + 4 slashing, reach: 10}
