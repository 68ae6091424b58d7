size: large
type: aberration
cr: 10
ac: 17
hp: 135
hit_dice: 18d10 + 36
speed: {walk: 10, swim: 40}
abilities: {str: 21, dex: 9, con: 15, int: 18, wis: 15, cha: 18}
save_bonuses: {con: 6, int: 8, wis: 6}
skill_bonuses: {history: 12, perception: 10}
senses: {darkvision: 120}
attacks:
  tentacle: {bonus: 9, damage: 2d6 + 5 bludgeoning, reach: 10}
  tail: {bonus: 9, damage: 3d6 + 5 bludgeoning, reach: 10}
