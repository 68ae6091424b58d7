size: medium
type: undead
cr: 4
ac: 11
hp: 45
hit_dice: 10d8
speed: {walk: 0, fly: 40}
abilities: {str: 7, dex: 13, con: 10, int: 10, wis: 12, cha: 17}
resistances:
  - acid
  - fire
  - lightning
  - thunder
  - {types: [bludgeoning, piercing, slashing], unless: magical}
immunities: [cold, necrotic, poison]
condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned,
  prone, restrained]
senses: {darkvision: 60}
features: [{quality: hover}, incorporeal-movement]
attacks:
  withering-touch: {bonus: 5, damage: 4d6 + 3 necrotic}
