size: gargantuan
type: dragon
cr: 21
ac: 22
hp: 367
hit_dice: 21d20 + 147
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19}
save_bonuses: {dex: 9, con: 14, wis: 9, cha: 11}
skill_bonuses: {perception: 16, stealth: 9}
immunities: [acid]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 15, damage: 2d10 + 8 piercing + 2d8 acid, reach: 15}
  claw: {bonus: 15, damage: 2d6 + 8 slashing, reach: 10}
  tail: {bonus: 15, damage: 2d8 + 8 bludgeoning, reach: 20}
