size: gargantuan
type: dragon
cr: 22
ac: 22
hp: 444
hit_dice: 24d20 + 192
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 21}
save_bonuses: {dex: 7, con: 15, wis: 10, cha: 12}
skill_bonuses: {insight: 10, perception: 17, stealth: 7}
immunities: [lightning]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 16, damage: 2d10 + 9 piercing, reach: 15}
  claw: {bonus: 16, damage: 2d6 + 9 slashing, reach: 10}
  tail: {bonus: 16, damage: 2d8 + 9 bludgeoning, reach: 20}
