size: large
type: elemental
cr: 5
ac: 14
hp: 114
hit_dice: 12d10 + 48
speed: {walk: 30, swim: 90}
abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
resistances: [acid, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [poison]
condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained,
  unconscious]
senses: {darkvision: 60}
attacks:
  slam: {bonus: 7, damage: 2d8 + 4 bludgeoning}
