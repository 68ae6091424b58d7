title: The slow phase waits for the prepared who are up, and blows in it are still simultaneous
rules: phases
combatants:
  a: {side: party, hp: 3, speed: 10, base_damage: 3, weapons: {k: {skill: d8}}}
  c: {side: party, hp: 3, speed: 10, base_damage: 3, weapons: {k: {skill: d8}}}
  b: {side: foes, hp: 3, speed: 10, base_damage: 3, weapons: {k: {skill: d8}}}
  d: {side: foes, hp: 30, speed: 10, base_damage: 3, talents: [double-turn], weapons: {k: {skill: d8}}}
dice: {a: {d20: 4}, b: {d20: 14}, c: {d20: 1}, d: {d20: 10}}
steps:
  - {by: a, do: prepare}
  - {by: c, do: prepare}
  - {by: d, attack: a, with: k, difficulty: 1, dice: {d: {d8: 1}}}
  - {phase: normal, expect: {a: {status: down}}}
  - {by: b, do: delay}
  - phase: slow
  - {by: d, do: move, refused: prepared-first}
  - {by: b, attack: c, with: k, difficulty: 1, aimed: true, refused: needs-preparation}
  - {by: b, attack: c, with: k, difficulty: 1, refused: prepared-first}
  - {by: b, complex: x, stages: 2, refused: prepared-first}
  - {by: a, do: pass, refused: down}
  - {by: c, do: move}
  - {by: b, do: move, refused: prepared-first}
  - {by: c, attack: b, with: k, difficulty: 1, dice: {c: {d8: 1}}, expect: {b: {hp: 0, status: up}}}
  - {by: b, attack: c, with: k, difficulty: 1, dice: {b: {d8: 1}}}
  - {phase: fast, expect: {b: {status: down, phases: []}, c: {status: down}}}
