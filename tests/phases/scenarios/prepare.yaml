title: The slow phase waits for each who prepared and is still up
rules: phases
combatants:
  ida: &archer {hp: 4, speed: 10, base_damage: 4, weapons: {bow: {skill: d6}}, defences: {dodge: d6}}
  jon: *archer
  kit: *archer
  quick: {<<: *archer, talents: [double-turn]}
dice: {ida: {d20: 1}, jon: {d20: 20}, kit: {d20: 1}, quick: {d20: 1}}
steps:
  - {by: ida, do: prepare}
  - {by: kit, do: prepare}
  - {by: quick, attack: kit, difficulty: 1, dice: {quick: {d6: 1}}}
  - {phase: normal, expect: {kit: {status: down}}}
  - {by: jon, do: prepare}
  - phase: slow
  - {by: quick, do: move, refused: prepared-first}
  - {by: quick, do: pass, refused: prepared-first}
  # A move is no attack, so the rest still wait. A defence does not wait.
  - {by: jon, do: move}
  - by: ida
    attack: quick
    difficulty: 5
    aimed: true
    modifier: 2
    responses: [{by: quick, use: dodge}]
    dice: {ida: {d6: 3}, quick: {d6: 5}}
    outcome: miss
  - {by: ida, do: move}
  - {by: quick, do: move, refused: prepared-first}
  - {by: jon, do: pass}
  - {by: jon, attack: quick, difficulty: 1, aimed: true, refused: no-action}
  - {by: quick, do: move}
  # The preparation does not outlast its round.
  - {phase: fast, expect: {ida: {phases: [fast]}, jon: {phases: [normal]}}}
  - {by: ida, attack: quick, difficulty: 1, aimed: true, refused: needs-preparation}
  - {by: ida, do: prepare}
  - phase: slow
  # Aiming adds nothing of itself, and a prepared blow too fells only as the phase ends.
  - {by: ida, attack: quick, difficulty: 3, aimed: true, dice: {ida: {d6: 2}}, outcome: miss}
  - phase: fast
  - {by: ida, do: prepare}
  - phase: slow
  - {by: ida, attack: quick, difficulty: 1, dice: {ida: {d6: 2}}, expect: {quick: {hp: 0}}}
  - {by: quick, do: move}
