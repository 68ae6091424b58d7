size: medium
type: dragon
cr: 2
ac: 17
hp: 32
hit_dice: 5d8 + 10
speed: {walk: 30, fly: 60, swim: 30}
abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
save_bonuses: {dex: 2, con: 4, wis: 2, cha: 4}
skill_bonuses: {perception: 4, stealth: 2}
immunities: [lightning]
senses: {blindsight: 10, darkvision: 60}
attacks:
  bite: {bonus: 5, damage: 1d10 + 3 piercing}
