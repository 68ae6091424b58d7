size: large
type: monstrosity
cr: 5
ac: 19
hp: 114
hit_dice: 12d10 + 48
speed: 40
abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
skill_bonuses: {perception: 4}
condition_immunities: [petrified]
senses: {darkvision: 60}
attacks:
  gore: {bonus: 8, damage: 2d12 + 5 piercing}
  hooves: {bonus: 8, damage: 2d10 + 5 bludgeoning}
