title: A newcomer rolls its initiative, and acts when its phase next comes
rules: phases
combatants:
  ida: {hp: 9, speed: 10}
dice: {ida: {d20: 1}}
steps:
  - phase: normal
  - join: {early: {hp: 3, speed: 10}, late: {hp: 4, speed: 10}}
    dice: {early: {d20: 10}, late: {d20: 11}}
    expect: {early: {hp: 3, phases: [fast]}, late: {hp: 4, phases: [normal]}}
  - {by: early, do: move, refused: not-your-phase}
  - {by: late, do: move}
  - {join: {ida: {hp: 1, speed: 1}}, refused: cannot-join, expect: {ida: {hp: 9}}}
  - leave: ida
  - {join: {ida: {hp: 1, speed: 1}}, dice: {ida: {d20: 2}}, expect: {ida: {hp: 1, phases: [normal]}}}
  - phase: fast
  - {by: early, do: move}
