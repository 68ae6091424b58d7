size: medium
type: celestial
cr: 4
ac: 19
hp: 97
hit_dice: 13d8 + 39
speed: {walk: 30, fly: 90}
abilities: {str: 16, dex: 20, con: 17, int: 18, wis: 20, cha: 18}
save_bonuses: {con: 5, wis: 7, cha: 6}
resistances: [radiant]
immunities: [psychic, {types: [bludgeoning, piercing, slashing], unless: magical}]
senses: {truesight: 120}
attacks:
  bite: {bonus: 8, damage: 1d6 + 5 piercing}
  constrict: {bonus: 6, damage: 2d6 + 3 bludgeoning, reach: 10}
