size: large
type: elemental
cr: 11
ac: 17
hp: 161
hit_dice: 14d10 + 84
speed: {walk: 30, fly: 90}
abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
save_bonuses: {dex: 6, wis: 7, cha: 9}
immunities: [lightning, thunder]
senses: {darkvision: 120}
attacks:
  scimitar: {bonus: 9, damage: 2d6 + 5 slashing}
