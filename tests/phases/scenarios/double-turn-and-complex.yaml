title: A complex action bars the second turn only while it lasts
rules: phases
combatants:
  a: {side: party, hp: 10, speed: 10, base_damage: 1, talents: [double-turn], weapons: {k: {skill: d8}}}
  b: {side: foes, hp: 10, speed: 10}
dice: {a: {d20: 4}, b: {d20: 14}}
expect: {a: {stages_left: 0}}
steps:
  - {by: a, complex: x, stages: 2}
  - {by: a, do: move, refused: no-action}
  - {by: a, do: delay, refused: no-action}
  - {by: a, complex: x, stages: 2, refused: no-action}
  - {phase: normal, expect: {a: {stages_left: 1}}}
  - {by: a, do: move, refused: not-your-phase}
  - {phase: slow, expect: {a: {stages_left: 0}}}
  - {by: a, do: move}
  - {by: a, complex: x, stages: 2, refused: no-action}
  - phase: fast
  - {by: a, complex: x, stages: 3}
  - {phase: slow, expect: {a: {stages_left: 1}}}
  - {by: a, attack: b, with: k, difficulty: 2, refused: no-action}
  - {by: a, attack: b, with: k, difficulty: 2, aimed: true, refused: no-action}
  - {by: a, attack: b, with: k, difficulty: 2, technique: backstab, refused: not-available}
  - phase: fast
  - {by: a, do: move}
  - {by: a, do: delay, refused: any}
  - {by: a, do: prepare, refused: any}
