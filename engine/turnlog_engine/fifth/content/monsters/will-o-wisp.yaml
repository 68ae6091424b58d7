size: tiny
type: undead
cr: 2
ac: 19
hp: 22
hit_dice: 9d4
speed: {walk: 0, fly: 50}
abilities: {str: 1, dex: 28, con: 10, int: 13, wis: 14, cha: 11}
resistances:
  - acid
  - cold
  - fire
  - necrotic
  - thunder
  - {types: [bludgeoning, piercing, slashing], unless: magical}
immunities: [lightning, poison]
condition_immunities: [exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious]
senses: {darkvision: 120}
features: [{quality: hover}, incorporeal-movement]
attacks:
  shock: {category: spell, bonus: 4, damage: 2d8 lightning}
