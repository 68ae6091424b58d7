title: A double turn that is put off is one turn, for that round
rules: phases
combatants:
  a: {side: party, hp: 10, speed: 10, base_damage: 1, talents: [double-turn], weapons: {k: {skill: d8}}}
  b: {side: foes, hp: 10, speed: 10}
dice: {a: {d20: 4}, b: {d20: 14}}
steps:
  - {by: a, do: delay, expect: {a: {phases: [slow]}}}
  - {by: a, do: move, refused: not-your-phase}
  - phase: slow
  - {by: a, attack: b, with: k, difficulty: 2, dice: {a: {d8: 4}}}
  - {by: a, attack: b, with: k, difficulty: 2, refused: no-action}
  - {phase: fast, expect: {round: 2, a: {phases: [fast, slow]}}}
  - {by: a, do: prepare, expect: {a: {phases: [slow]}}}
  - phase: slow
  - {by: a, attack: b, with: k, aimed: true, difficulty: 2, dice: {a: {d8: 4}}}
  - phase: slow
  - {by: a, attack: b, with: k, aimed: true, difficulty: 2, refused: needs-preparation}
  - {by: a, do: delay, refused: any}
  - {by: a, do: prepare, refused: any}
