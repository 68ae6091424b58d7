size: gargantuan
type: monstrosity
cr: 30
ac: 25
hp: 676
hit_dice: 33d20 + 330
speed: 40
abilities: {str: 30, dex: 11, con: 30, int: 3, wis: 11, cha: 11}
save_bonuses: {int: 5, wis: 9, cha: 9}
immunities: [fire, poison, {types: [bludgeoning, piercing, slashing], unless: magical}]
condition_immunities: [charmed, frightened, paralyzed, poisoned]
senses: {blindsight: 120}
features: [magic-resistance]
attacks:
  bite: {bonus: 19, damage: 4d12 + 10 piercing, reach: 10}
  claw: {bonus: 19, damage: 4d8 + 10 slashing, reach: 15}
  horns: {bonus: 19, damage: 4d10 + 10 piercing, reach: 10}
  tail: {bonus: 19, damage: 4d6 + 10 bludgeoning, reach: 20}
