title: Turn Undead, and Destroy Undead for the weakest
combatants:
  ila: {classes: {cleric: 5}, abilities: {wis: 16}, at: [0, 0]}
  bones: {monster: skeleton, at: [2, 0]}
  ghoul: {monster: ghoul, at: [0, 2]}
  far: {monster: zombie, at: [9, 0]}
  orc: {monster: orc, at: [3, 3]}
order: [ila, ghoul, bones, far, orc]
steps:
  - by: ila
    use: turn-undead
    dice: {bones: {d20: 14}, ghoul: {d20: 13}}
    expect: {bones: {status: dead}, ghoul: {status: up, effects: [turned]}, ila: {uses: {channel-divinity: 0}}}
  - {turn: ghoul}
  - {by: ghoul, move: [0, 1], refused: barred}
  - {by: ghoul, do: disengage, refused: barred}
  - {by: ghoul, do: dash}
  - {by: ghoul, move: [0, 9]}
  - {damage: ghoul, portions: [1 fire], expect: {ghoul: {effects: []}}}
  - {turn: ila}
  - {by: ila, use: turn-undead, refused: no-uses}
  - {rest: short, expect: {ila: {uses: {channel-divinity: 1}}}}
