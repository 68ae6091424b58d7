size: large
type: construct
cr: 16
ac: 20
hp: 210
hit_dice: 20d10 + 100
speed: 30
abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
immunities:
  - fire
  - poison
  - psychic
  - {types: [bludgeoning, piercing, slashing], unless: [magical, adamantine]}
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
senses: {darkvision: 120}
features: [magic-resistance]
attacks:
  slam: {bonus: 13, damage: 3d8 + 7 bludgeoning}
  sword: {bonus: 13, damage: 3d10 + 7 slashing, reach: 10}
