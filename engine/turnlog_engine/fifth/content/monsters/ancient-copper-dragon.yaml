size: gargantuan
type: dragon
cr: 21
ac: 21
hp: 350
hit_dice: 20d20 + 140
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
save_bonuses: {dex: 8, con: 14, wis: 10, cha: 11}
skill_bonuses: {deception: 11, perception: 17, stealth: 8}
immunities: [acid]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 15, damage: 2d10 + 8 piercing, reach: 15}
  claw: {bonus: 15, damage: 2d6 + 8 slashing, reach: 10}
  tail: {bonus: 15, damage: 2d8 + 8 bludgeoning, reach: 20}
