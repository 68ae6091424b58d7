size: gargantuan
type: dragon
cr: 20
ac: 20
hp: 333
hit_dice: 18d20 + 144
speed: {walk: 40, burrow: 40, fly: 80, swim: 40}
abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14}
save_bonuses: {dex: 6, con: 14, wis: 7, cha: 8}
skill_bonuses: {perception: 13, stealth: 6}
immunities: [cold]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 14, damage: 2d10 + 8 piercing + 2d8 cold, reach: 15}
  claw: {bonus: 14, damage: 2d6 + 8 slashing, reach: 10}
  tail: {bonus: 14, damage: 2d8 + 8 bludgeoning, reach: 20}
