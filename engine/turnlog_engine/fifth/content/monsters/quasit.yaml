size: tiny
type: fiend
cr: 1
ac: 13
hp: 7
hit_dice: 3d4
speed: 40
abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
skill_bonuses: {stealth: 5}
resistances: [cold, fire, lightning, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [poison]
condition_immunities: [poisoned]
senses: {darkvision: 120}
features: [magic-resistance]
attacks:
  claws: {bonus: 4, damage: 1d4 + 3 piercing}
