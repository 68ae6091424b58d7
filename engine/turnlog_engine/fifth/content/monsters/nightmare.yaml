size: large
type: fiend
cr: 3
ac: 13
hp: 68
hit_dice: 8d10 + 24
speed: {walk: 60, fly: 90}
abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 13, cha: 15}
immunities: [fire]
attacks:
  hooves: {bonus: 6, damage: 2d8 + 4 bludgeoning + 2d6 fire}
