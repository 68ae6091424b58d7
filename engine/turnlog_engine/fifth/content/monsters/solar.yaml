size: large
type: celestial
cr: 21
ac: 21
hp: 243
hit_dice: 18d10 + 144
speed: {walk: 50, fly: 150}
abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
save_bonuses: {int: 14, wis: 14, cha: 17}
skill_bonuses: {perception: 14}
resistances: [radiant, {types: [bludgeoning, piercing, slashing], unless: magical}]
immunities: [necrotic, poison]
condition_immunities: [charmed, exhaustion, frightened, poisoned]
senses: {truesight: 120}
features: [magic-resistance]
attacks:
  greatsword: {bonus: 15, damage: 4d6 + 8 slashing + 6d8 radiant}
  slaying-longbow:
    bonus: 13
    damage: 2d8 + 6 piercing + 6d8 radiant
    ranged: true
    range: [150, 600]
