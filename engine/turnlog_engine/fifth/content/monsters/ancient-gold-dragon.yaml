size: gargantuan
type: dragon
cr: 24
ac: 22
hp: 546
hit_dice: 28d20 + 252
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
save_bonuses: {dex: 9, con: 16, wis: 10, cha: 16}
skill_bonuses: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
immunities: [fire]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 17, damage: 2d10 + 10 piercing, reach: 15}
  claw: {bonus: 17, damage: 2d6 + 10 slashing, reach: 10}
  tail: {bonus: 17, damage: 2d8 + 10 bludgeoning, reach: 20}
