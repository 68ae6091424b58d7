title: Sunlight hinders a kobold and burns a vampire, and shade does not
map: {light: sunlight, lights: [{at: [0, 9], to: [9, 9], light: dim}]}
combatants:
  kobold: {monster: kobold, at: [0, 0]}
  vampire: {monster: vampire, hp: 100, max_hp: 144, at: [5, 8]}
  ann: {side: party, hp: 100, at: [1, 0]}
order: [kobold, vampire, ann]
steps:
  - {by: kobold, attack: ann, dice: {kobold: {d20: [19, 2]}}, outcome: miss}
  - {turn: vampire, expect: {vampire: {hp: 80}}}
  - {by: vampire, use: shapechanger, refused: not-available}
  - {by: vampire, move: [5, 9]}
  - {turn: vampire, expect: {vampire: {hp: 80}}}
  - {turn: vampire, expect: {vampire: {hp: 100}}}
  - map: {light: bright}
  - turn: kobold
  - {by: kobold, attack: ann, dice: {kobold: {d20: 19, d4: 1}}, outcome: hit}
