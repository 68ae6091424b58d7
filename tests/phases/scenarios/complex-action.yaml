title: A complex action takes the turn, a phase for each stage, and ends with its doer
rules: phases
combatants:
  ida: {hp: 2, speed: 10, talents: [double-turn], weapons: {mace: {skill: d6}}, defences: {block: d6}}
  jon: {hp: 9, speed: 10, base_damage: 2, weapons: {mace: {skill: d6}}}
dice: {ida: {d20: 1}, jon: {d20: 20}}
steps:
  - {by: jon, complex: bar the door, stages: 2, refused: not-your-phase}
  - {by: ida, complex: blink, stages: 1, refused: not-available}
  - {by: ida, complex: light the fuse, stages: 2, expect: {ida: {stages_left: 2}}}
  - {by: ida, do: move, refused: no-action}
  - {by: ida, do: delay, refused: no-action}
  - {by: ida, do: pass, refused: no-action}
  - {by: ida, attack: jon, difficulty: 1, refused: no-action}
  - {by: ida, complex: light another, stages: 2, refused: no-action}
  - {phase: normal, expect: {ida: {stages_left: 1}}}
  # A defence costs nothing, so it is still open.
  - by: jon
    attack: ida
    difficulty: 1
    responses: [{by: ida, use: block}]
    dice: {jon: {d6: 1}, ida: {d6: 1}}
    outcome: miss
  - {by: jon, complex: bar the door, stages: 2, refused: no-action}
  - {phase: slow, expect: {ida: {stages_left: 0}}}
  - {by: ida, complex: pick the lock, stages: 9}
  - {phase: normal, expect: {round: 2, ida: {stages_left: 7}}}
  - {by: jon, attack: ida, difficulty: 1, dice: {jon: {d6: 1}}, expect: {ida: {hp: 0, stages_left: 7}}}
  - {phase: slow, expect: {ida: {status: down, stages_left: 0}}}
