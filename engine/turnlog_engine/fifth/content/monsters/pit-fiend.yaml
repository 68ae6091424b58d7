size: large
type: fiend
cr: 20
ac: 19
hp: 300
hit_dice: 24d10 + 168
speed: {walk: 30, fly: 60}
abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
save_bonuses: {dex: 8, con: 13, wis: 10}
resistances: [cold, {types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
immunities: [fire, poison]
condition_immunities: [poisoned]
senses: {truesight: 120}
features: [magic-resistance]
attacks:
  bite: {bonus: 14, damage: 4d6 + 8 piercing}
  claw: {bonus: 14, damage: 2d8 + 8 slashing, reach: 10}
  mace: {bonus: 14, damage: 2d6 + 8 bludgeoning + 6d6 fire, reach: 10}
  tail: {bonus: 14, damage: 3d10 + 8 bludgeoning, reach: 10}
