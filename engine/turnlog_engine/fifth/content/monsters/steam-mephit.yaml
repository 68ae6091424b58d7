size: small
type: elemental
cr: 1/4
ac: 10
hp: 21
hit_dice: 6d6
speed: {walk: 30, fly: 30}
abilities: {str: 5, dex: 11, con: 10, int: 11, wis: 10, cha: 12}
immunities: [fire, poison]
condition_immunities: [poisoned]
senses: {darkvision: 60}
attacks:
  claws: {bonus: 2, damage: 1d4 slashing + 1d4 fire}
