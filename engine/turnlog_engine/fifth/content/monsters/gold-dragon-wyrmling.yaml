size: medium
type: dragon
cr: 3
ac: 17
hp: 60
hit_dice: 8d8 + 24
speed: {walk: 30, fly: 60, swim: 30}
abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
save_bonuses: {dex: 4, con: 5, wis: 2, cha: 5}
skill_bonuses: {perception: 4, stealth: 4}
immunities: [fire]
senses: {blindsight: 10, darkvision: 60}
attacks:
  bite: {bonus: 6, damage: 1d10 + 4 piercing}
