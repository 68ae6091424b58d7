size: large
type: aberration
cr: 4
ac: 16
hp: 93
hit_dice: 11d10 + 33
speed: {walk: 30, swim: 30}
abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
skill_bonuses: {perception: 4}
immunities: [poison]
condition_immunities: [poisoned]
senses: {darkvision: 60}
attacks:
  pincer: {bonus: 6, damage: 2d6 + 4 bludgeoning, reach: 10}
