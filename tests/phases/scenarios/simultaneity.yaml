title: At 0 hit points one acts and defends until the phase ends, and no longer
rules: phases
combatants:
  ida: &fighter {hp: 3, speed: 10, base_damage: 5, weapons: {mace: {skill: d6}}, defences: {block: d6}}
  jon: *fighter
  kit: *fighter
  lev: *fighter
dice: {ida: {d20: 1}, jon: {d20: 1}, kit: {d20: 1}, lev: {d20: 20}}
steps:
  - {by: ida, attack: jon, difficulty: 1, dice: {ida: {d6: 2}}, expect: {jon: {hp: 0, status: up}}}
  - by: kit
    attack: jon
    difficulty: 1
    responses: [{by: jon, use: block}]
    dice: {kit: {d6: 2}, jon: {d6: 2}}
    outcome: miss
  - {by: jon, attack: lev, difficulty: 1, dice: {jon: {d6: 2}}, expect: {lev: {hp: 0, status: up}}}
  - {by: jon, do: move}
  - {phase: normal, expect: {jon: {status: down, phases: []}, lev: {status: down}, ida: {status: up}}}
  - {by: lev, attack: ida, difficulty: 1, refused: down}
  - {by: jon, do: move, refused: down}
  - phase: fast
  - by: ida
    attack: jon
    difficulty: 1
    responses: [{by: jon, use: block, refused: down}]
    dice: {ida: {d6: 2}}
    outcome: hit
    expect: {jon: {hp: 0, status: down}}
