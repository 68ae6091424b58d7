size: large
type: fiend
cr: 13
ac: 18
hp: 184
hit_dice: 16d10 + 96
speed: {walk: 20, fly: 30}
abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
save_bonuses: {con: 11, int: 9, wis: 6, cha: 7}
resistances: [cold, fire, lightning, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [poison]
condition_immunities: [poisoned]
senses: {truesight: 120}
features: [magic-resistance]
attacks:
  bite: {bonus: 10, damage: 5d10 + 5 piercing}
  claw: {bonus: 10, damage: 3d6 + 5 slashing, reach: 10}
