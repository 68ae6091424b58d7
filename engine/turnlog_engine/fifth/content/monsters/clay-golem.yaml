size: large
type: construct
cr: 9
ac: 14
hp: 133
hit_dice: 14d10 + 56
speed: 20
abilities: {str: 20, dex: 9, con: 18, int: 3, wis: 8, cha: 1}
immunities:
  - acid
  - poison
  - psychic
  - {types: [bludgeoning, piercing, slashing], unless: [magical, adamantine]}
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
senses: {darkvision: 60}
features: [magic-resistance]
attacks:
  slam: {bonus: 8, damage: 2d10 + 5 bludgeoning}
