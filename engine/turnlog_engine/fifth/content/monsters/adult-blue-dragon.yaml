size: huge
type: dragon
cr: 16
ac: 19
hp: 225
hit_dice: 18d12 + 108
speed: {walk: 40, burrow: 30, fly: 80}
abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
save_bonuses: {dex: 5, con: 11, wis: 7, cha: 9}
skill_bonuses: {perception: 12, stealth: 5}
immunities: [lightning]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 12, damage: 2d10 + 7 piercing + 1d10 lightning, reach: 10}
  claw: {bonus: 12, damage: 2d6 + 7 slashing}
  tail: {bonus: 12, damage: 2d8 + 7 bludgeoning, reach: 15}
