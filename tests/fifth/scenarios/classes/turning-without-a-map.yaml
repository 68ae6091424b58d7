title: With no map and no targets, Turn Undead reaches all the undead
combatants:
  ila: {classes: {cleric: 2}}
  ghoul: {monster: ghoul}
  bones: {monster: skeleton}
  orc: {monster: orc}
order: [ila, ghoul, bones, orc]
steps:
  - by: ila
    use: turn-undead
    dice: {ghoul: {d20: 1}, bones: {d20: 20}}
    expect: {ghoul: {effects: [turned]}, bones: {effects: []}}
