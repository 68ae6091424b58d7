size: huge
type: dragon
cr: 15
ac: 19
hp: 212
hit_dice: 17d12 + 102
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 19}
save_bonuses: {dex: 5, con: 11, wis: 7, cha: 9}
skill_bonuses: {insight: 7, perception: 12, stealth: 5}
immunities: [lightning]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 12, damage: 2d10 + 7 piercing, reach: 10}
  claw: {bonus: 12, damage: 2d6 + 7 slashing}
  tail: {bonus: 12, damage: 2d8 + 7 bludgeoning, reach: 15}
