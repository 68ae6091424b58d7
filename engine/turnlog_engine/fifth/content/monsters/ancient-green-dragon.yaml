size: gargantuan
type: dragon
cr: 22
ac: 21
hp: 385
hit_dice: 22d20 + 154
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
save_bonuses: {dex: 8, con: 14, wis: 10, cha: 11}
skill_bonuses: {deception: 11, insight: 10, perception: 17, persuasion: 11, stealth: 8}
immunities: [poison]
condition_immunities: [poisoned]
senses: {blindsight: 60, darkvision: 120}
attacks:
  bite: {bonus: 15, damage: 2d10 + 8 piercing + 3d6 poison, reach: 15}
  claw: {bonus: 15, damage: 4d6 + 8 slashing, reach: 10}
  tail: {bonus: 15, damage: 2d8 + 8 bludgeoning, reach: 20}
