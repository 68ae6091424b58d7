title: The Thief, with a second turn at its initiative - 10
combatants:
  vex: {classes: {rogue: 17}, features: [thief], at: [0, 0]}
  quick: {hp: 10, at: [9, 0]}
  slow: {hp: 10, at: [9, 1]}
dice: {vex: {d20: 18}, quick: {d20: 12}, slow: {d20: 5}}
expect: {vex: {bonus_actions: [dash, disengage, hide, use-object]}}
steps:
  - {by: vex, move: [0, 0], height: 15, mode: climb, expect: {vex: {movement: 15}}}
  - {by: vex, check: stealth, dc: 10, dice: {vex: {d20: [2, 10]}}, outcome: success}
  - {by: vex, move: [0, 0], height: 20, mode: climb}
  - {by: vex, check: stealth, dc: 10, dice: {vex: {d20: 2}}}
  - {by: vex, do: dodge}
  - {by: vex, do: end-turn, expect: {turn: quick}}
  - {by: quick, do: end-turn, expect: {turn: vex, round: 1, vex: {effects: [thiefs-reflexes]}}}
  - {by: vex, do: dodge}
  - {by: vex, do: end-turn, expect: {turn: slow, round: 1}}
  - {by: slow, do: end-turn, expect: {turn: vex, round: 2}}
  - {by: vex, do: end-turn}
  - {by: quick, do: end-turn, expect: {turn: slow}}
