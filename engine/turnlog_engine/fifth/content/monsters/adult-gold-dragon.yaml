size: huge
type: dragon
cr: 17
ac: 19
hp: 256
hit_dice: 19d12 + 133
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
save_bonuses: {dex: 8, con: 13, wis: 8, cha: 13}
skill_bonuses: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
immunities: [fire]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 14, damage: 2d10 + 8 piercing, reach: 10}
  claw: {bonus: 14, damage: 2d6 + 8 slashing}
  tail: {bonus: 14, damage: 2d8 + 8 bludgeoning, reach: 15}
