size: medium
type: undead
cr: 21
ac: 17
hp: 135
hit_dice: 18d8 + 54
speed: 30
abilities: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
save_bonuses: {con: 10, int: 12, wis: 9}
skill_bonuses: {arcana: 18, history: 12, insight: 9, perception: 9}
resistances: [cold, lightning, necrotic]
immunities: [poison, {types: [bludgeoning, piercing, slashing], unless: magical}]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
senses: {truesight: 120}
attacks:
  paralyzing-touch: {category: spell, bonus: 12, damage: 3d6 cold}
