size: huge
type: dragon
cr: 14
ac: 18
hp: 184
hit_dice: 16d12 + 80
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 17}
save_bonuses: {dex: 6, con: 10, wis: 7, cha: 8}
skill_bonuses: {deception: 8, perception: 12, stealth: 6}
immunities: [acid]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 11, damage: 2d10 + 6 piercing, reach: 10}
  claw: {bonus: 11, damage: 2d6 + 6 slashing}
  tail: {bonus: 11, damage: 2d8 + 6 bludgeoning, reach: 15}
