size: medium
type: undead
cr: 13
ac: 16
hp: 144
hit_dice: 17d8 + 68
speed: 30
abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 15, cha: 18}
save_bonuses: {dex: 9, wis: 7, cha: 9}
skill_bonuses: {perception: 7, stealth: 9}
resistances: [necrotic, {types: [bludgeoning, piercing, slashing], unless: magical}]
senses: {darkvision: 120}
attacks:
  unarmed-strike: {bonus: 9, damage: 1d8 + 4 bludgeoning}
  bite: {bonus: 9, damage: 1d6 + 4 piercing + 3d6 necrotic}
