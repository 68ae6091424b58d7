size: medium
type: monstrosity
cr: 1
ac: 11
hp: 38
hit_dice: 7d8 + 7
speed: {walk: 20, fly: 40}
abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
attacks:
  claws: {bonus: 3, damage: 2d4 + 1 slashing}
  club: {bonus: 3, damage: 1d4 + 1 bludgeoning}
