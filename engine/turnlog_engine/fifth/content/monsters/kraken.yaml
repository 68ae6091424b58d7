size: gargantuan
type: monstrosity
cr: 23
ac: 18
hp: 472
hit_dice: 27d20 + 189
speed: {walk: 20, swim: 60}
abilities: {str: 30, dex: 11, con: 25, int: 22, wis: 18, cha: 20}
save_bonuses: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
immunities: [lightning, {types: [bludgeoning, piercing, slashing], unless: magical}]
condition_immunities: [frightened, paralyzed]
senses: {truesight: 120}
attacks:
  bite: {bonus: 17, damage: 3d8 + 10 piercing}
  tentacle: {bonus: 17, damage: 3d6 + 10 bludgeoning, reach: 30}
