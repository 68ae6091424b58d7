size: huge
type: fiend
cr: 19
ac: 19
hp: 262
hit_dice: 21d12 + 126
speed: {walk: 40, fly: 80}
abilities: {str: 26, dex: 15, con: 22, int: 20, wis: 16, cha: 22}
save_bonuses: {str: 14, con: 12, wis: 9, cha: 12}
resistances: [cold, lightning, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [fire, poison]
condition_immunities: [poisoned]
senses: {truesight: 120}
features: [magic-resistance]
attacks:
  longsword: {bonus: 14, damage: 3d8 + 8 slashing + 3d8 lightning, reach: 10}
  whip: {bonus: 14, damage: 2d6 + 8 slashing + 3d6 fire, reach: 30}
