size: huge
type: dragon
cr: 16
ac: 19
hp: 243
hit_dice: 18d12 + 126
speed: {walk: 40, fly: 80}
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
save_bonuses: {dex: 5, con: 12, wis: 6, cha: 10}
skill_bonuses: {arcana: 8, history: 8, perception: 11, stealth: 5}
immunities: [cold]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 13, damage: 2d10 + 8 piercing, reach: 10}
  claw: {bonus: 13, damage: 2d6 + 8 slashing}
  tail: {bonus: 13, damage: 2d8 + 8 bludgeoning, reach: 15}
