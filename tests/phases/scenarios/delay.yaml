title: A delay moves the whole turn to the slow phase, for one round
rules: phases
combatants:
  ida: {hp: 9, speed: 10, weapons: {bow: {skill: d6}}}
  jon: {hp: 9, speed: 10, weapons: {bow: {skill: d6}}}
dice: {ida: {d20: 1}, jon: {d20: 20}}
steps:
  - {by: jon, do: delay, refused: not-your-phase}
  - {by: ida, do: delay, expect: {ida: {phases: [slow]}}}
  - {by: ida, do: move, refused: not-your-phase}
  - {by: ida, do: prepare, refused: not-your-phase}
  - phase: normal
  - {by: jon, do: move}
  - {by: jon, do: delay, refused: no-action}
  - {by: jon, do: prepare, refused: no-action, expect: {jon: {phases: [normal]}}}
  - phase: slow
  - {by: ida, do: delay, refused: not-available}
  - {by: ida, attack: jon, difficulty: 6, aimed: true, refused: needs-preparation}
  - {by: ida, do: move}
  - {by: ida, attack: jon, difficulty: 6, dice: {ida: {d6: 1}}}
  - {phase: fast, expect: {ida: {phases: [fast]}}}
  - {by: ida, attack: jon, difficulty: 6, dice: {ida: {d6: 1}}}
  - {by: ida, do: delay, refused: no-action}
