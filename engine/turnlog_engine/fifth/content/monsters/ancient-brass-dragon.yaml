size: gargantuan
type: dragon
cr: 20
ac: 20
hp: 297
hit_dice: 17d20 + 119
speed: {walk: 40, burrow: 40, fly: 80}
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 15, cha: 19}
save_bonuses: {dex: 6, con: 13, wis: 8, cha: 10}
skill_bonuses: {history: 9, perception: 14, persuasion: 10, stealth: 6}
immunities: [fire]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 14, damage: 2d10 + 8 piercing, reach: 15}
  claw: {bonus: 14, damage: 2d6 + 8 slashing, reach: 10}
  tail: {bonus: 14, damage: 2d8 + 8 bludgeoning, reach: 20}
