size: gargantuan
type: dragon
cr: 23
ac: 22
hp: 487
hit_dice: 25d20 + 225
speed: {walk: 40, fly: 80}
abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
save_bonuses: {dex: 7, con: 16, wis: 9, cha: 13}
skill_bonuses: {arcana: 11, history: 11, perception: 16, stealth: 7}
immunities: [cold]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 17, damage: 2d10 + 10 piercing, reach: 15}
  claw: {bonus: 17, damage: 2d6 + 10 slashing, reach: 10}
  tail: {bonus: 17, damage: 2d8 + 10 bludgeoning, reach: 20}
