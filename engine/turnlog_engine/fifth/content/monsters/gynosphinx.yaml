size: large
type: monstrosity
cr: 11
ac: 17
hp: 136
hit_dice: 16d10 + 48
speed: {walk: 40, fly: 60}
abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
skill_bonuses: {arcana: 12, history: 12, perception: 8, religion: 8}
resistances: [{types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [psychic]
condition_immunities: [charmed, frightened]
senses: {truesight: 120}
attacks:
  claw: {bonus: 8, damage: 2d8 + 4 slashing}
