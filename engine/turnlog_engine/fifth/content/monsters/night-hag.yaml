size: medium
type: fiend
cr: 5
ac: 17
hp: 112
hit_dice: 15d8 + 45
speed: 30
abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
skill_bonuses: {deception: 7, insight: 6, perception: 6, stealth: 6}
resistances: [cold, fire, {types: [bludgeoning, piercing, slashing], unless: [magical, silvered]}]
condition_immunities: [charmed]
senses: {darkvision: 120}
features: [magic-resistance]
attacks:
  claws: {bonus: 7, damage: 2d8 + 4 slashing}
