size: large
type: plant
cr: 5
ac: 15
hp: 136
hit_dice: 16d10 + 48
speed: {walk: 20, swim: 20}
abilities: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
skill_bonuses: {stealth: 2}
resistances: [cold, fire]
immunities: [lightning]
condition_immunities: [blinded, deafened, exhaustion]
senses: {blindsight: 60}
attacks:
  slam: {bonus: 7, damage: 2d8 + 4 bludgeoning}
