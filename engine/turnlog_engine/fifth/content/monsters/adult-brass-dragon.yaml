size: huge
type: dragon
cr: 13
ac: 18
hp: 172
hit_dice: 15d12 + 75
speed: {walk: 40, burrow: 30, fly: 80}
abilities: {str: 23, dex: 10, con: 21, int: 14, wis: 13, cha: 17}
save_bonuses: {dex: 5, con: 10, wis: 6, cha: 8}
skill_bonuses: {history: 7, perception: 11, persuasion: 8, stealth: 5}
immunities: [fire]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 11, damage: 2d10 + 6 piercing, reach: 10}
  claw: {bonus: 11, damage: 2d6 + 6 slashing}
  tail: {bonus: 11, damage: 2d8 + 6 bludgeoning, reach: 15}
