title: Each of two turns is a full one, and what is left of the first is not carried over
rules: phases
combatants:
  ida: {hp: 9, speed: 10, talents: [double-turn], base_damage: 1, weapons: {bow: {skill: d6}}}
  jon: {hp: 9, speed: 10, talents: [double-turn]}
dice: {ida: {d20: 10}, jon: {d20: 11}}
expect: {ida: {phases: [fast, slow]}, jon: {phases: [normal]}}
steps:
  - phase: normal
  - {by: ida, do: move, refused: not-your-phase}
  - phase: slow
  - {by: ida, do: delay, refused: not-available}
  - {by: ida, do: prepare, refused: not-available}
  - {by: ida, attack: jon, difficulty: 1, aimed: true, refused: needs-preparation}
  - {by: ida, do: move}
  - {by: ida, do: move}
  - {by: ida, do: move, refused: no-movement}
  - phase: fast
  # A phase holds one turn for each, so preparing costs the fast one.
  - {by: ida, do: prepare, expect: {ida: {phases: [slow]}}}
  - phase: slow
  - {by: ida, attack: jon, difficulty: 1, aimed: true, dice: {ida: {d6: 1}}, outcome: hit}
  - {by: ida, attack: jon, difficulty: 1, refused: no-action}
  - {phase: fast, expect: {ida: {phases: [fast, slow]}}}
