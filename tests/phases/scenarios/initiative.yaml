title: One d20 for the whole fight, at or under speed, with no special faces
rules: phases
combatants:
  level: {hp: 5, speed: 9}
  over: {hp: 5, speed: 9}
  snail: {hp: 5, speed: 0}
  wind: {hp: 5, speed: 20}
dice: {level: {d20: 9}, over: {d20: 10}, snail: {d20: 1}, wind: {d20: 20}}
expect: &order
  phase: fast
  level: {phases: [fast]}
  over: {phases: [normal]}
  snail: {phases: [normal]}
  wind: {phases: [fast]}
steps:
  # Within a phase they declare in any order, and may interleave.
  - {by: wind, do: move}
  - {by: level, do: move}
  - {by: wind, do: move}
  - {by: over, do: move, refused: not-your-phase}
  - {phase: normal, expect: {round: 1}}
  - {by: level, do: move, refused: not-your-phase}
  - {by: over, do: move}
  # Nobody has a turn in the slow phase, and the round has one all the same.
  - {phase: slow, expect: {round: 1, phase: slow}}
  - {by: over, do: move, refused: not-your-phase}
  # There is no seed and no die is listed: a second roll would be an error.
  - {phase: fast, expect: {<<: *order, round: 2}}
  - {phase: fast, expect: {<<: *order, round: 3}}
