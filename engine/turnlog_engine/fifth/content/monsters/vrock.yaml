size: large
type: fiend
cr: 6
ac: 15
hp: 104
hit_dice: 11d10 + 44
speed: {walk: 40, fly: 60}
abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
save_bonuses: {dex: 5, wis: 4, cha: 2}
resistances: [cold, fire, lightning, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [poison]
condition_immunities: [poisoned]
senses: {darkvision: 120}
features: [magic-resistance]
attacks:
  beak: {bonus: 6, damage: 2d6 + 3 piercing}
  talons: {bonus: 6, damage: 2d10 + 3 slashing}
