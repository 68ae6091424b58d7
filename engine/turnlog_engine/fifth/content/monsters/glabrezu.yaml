size: large
type: fiend
cr: 9
ac: 17
hp: 157
hit_dice: 15d10 + 75
speed: 40
abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
save_bonuses: {str: 9, con: 9, wis: 7, cha: 7}
resistances: [cold, fire, lightning, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [poison]
condition_immunities: [poisoned]
senses: {truesight: 120}
features: [magic-resistance]
attacks:
  pincer: {bonus: 9, damage: 2d10 + 5 bludgeoning, reach: 10}
  fist: {bonus: 9, damage: 2d4 + 2 bludgeoning}
