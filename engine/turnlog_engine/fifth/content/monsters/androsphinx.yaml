size: large
type: monstrosity
cr: 17
ac: 17
hp: 199
hit_dice: 19d10 + 95
speed: {walk: 40, fly: 60}
abilities: {str: 22, dex: 10, con: 20, int: 16, wis: 18, cha: 23}
save_bonuses: {dex: 6, con: 11, int: 9, wis: 10}
skill_bonuses: {arcana: 9, perception: 10, religion: 15}
immunities: [psychic, {types: [bludgeoning, piercing, slashing], unless: magical}]
condition_immunities: [charmed, frightened]
senses: {truesight: 120}
attacks:
  claw: {bonus: 12, damage: 2d10 + 6 slashing}
