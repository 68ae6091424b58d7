size: huge
type: dragon
cr: 14
ac: 19
hp: 195
hit_dice: 17d12 + 85
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 23, dex: 14, con: 21, int: 14, wis: 13, cha: 17}
save_bonuses: {dex: 7, con: 10, wis: 6, cha: 8}
skill_bonuses: {perception: 11, stealth: 7}
immunities: [acid]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 11, damage: 2d10 + 6 piercing + 1d8 acid, reach: 10}
  claw: {bonus: 11, damage: 2d6 + 6 slashing}
  tail: {bonus: 11, damage: 2d8 + 6 bludgeoning, reach: 15}
