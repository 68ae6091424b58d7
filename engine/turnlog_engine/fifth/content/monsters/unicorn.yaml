size: large
type: celestial
cr: 5
ac: 12
hp: 67
hit_dice: 9d10 + 18
speed: 50
abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
immunities: [poison]
condition_immunities: [charmed, paralyzed, poisoned]
senses: {darkvision: 60}
features: [magic-resistance]
attacks:
  hooves: {bonus: 7, damage: 2d6 + 4 bludgeoning}
  horn: {bonus: 7, damage: 1d8 + 4 piercing}
