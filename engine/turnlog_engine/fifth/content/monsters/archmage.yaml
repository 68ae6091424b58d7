size: medium
type: humanoid
cr: 12
ac: 12
hp: 99
hit_dice: 18d8 + 18
speed: 30
abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
save_bonuses: {int: 9, wis: 6}
skill_bonuses: {arcana: 13, history: 13}
resistances: [{when: spell}]
features: [magic-resistance]
attacks:
  dagger: {bonus: 6, damage: 1d4 + 2 piercing, range: [20, 60]}
