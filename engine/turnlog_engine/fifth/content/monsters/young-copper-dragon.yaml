size: large
type: dragon
cr: 7
ac: 17
hp: 119
hit_dice: 14d10 + 42
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
save_bonuses: {dex: 4, con: 6, wis: 4, cha: 5}
skill_bonuses: {deception: 5, perception: 7, stealth: 4}
immunities: [acid]
senses: {blindsight: 30, darkvision: 120}
attacks:
  bite: {bonus: 7, damage: 2d10 + 4 piercing, reach: 10}
  claw: {bonus: 7, damage: 2d6 + 4 slashing}
