size: medium
type: undead
cr: 15
ac: 17
hp: 97
hit_dice: 13d8 + 39
speed: 20
abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
save_bonuses: {con: 8, int: 5, wis: 9, cha: 8}
skill_bonuses: {history: 5, religion: 5}
vulnerabilities: [fire]
immunities: [necrotic, poison, {types: [bludgeoning, piercing, slashing], unless: magical}]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
senses: {darkvision: 60}
features: [magic-resistance]
attacks:
  rotting-fist: {bonus: 9, damage: 3d6 + 4 bludgeoning + 6d6 necrotic}
