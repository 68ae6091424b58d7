size: large
type: ooze
cr: 2
ac: 6
hp: 84
hit_dice: 8d10 + 40
speed: 15
abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
senses: {blindsight: 60}
attacks:
  pseudopod: {bonus: 4, damage: 3d6 acid}
