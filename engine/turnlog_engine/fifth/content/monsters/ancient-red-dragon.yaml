size: gargantuan
type: dragon
cr: 24
ac: 22
hp: 546
hit_dice: 28d20 + 252
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
save_bonuses: {dex: 7, con: 16, wis: 9, cha: 13}
skill_bonuses: {perception: 16, stealth: 7}
immunities: [fire]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 17, damage: 2d10 + 10 piercing + 4d6 fire, reach: 15}
  claw: {bonus: 17, damage: 2d6 + 10 slashing, reach: 10}
  tail: {bonus: 17, damage: 2d8 + 10 bludgeoning, reach: 20}
