title: A move and an action in either order, or two moves, and never two actions
rules: phases
combatants:
  ida: {hp: 9, speed: 20, weapons: {mace: {skill: d6}}}
  post: {hp: 9, speed: 0}
dice: {ida: {d20: 1}, post: {d20: 1}}
steps:
  - {by: ida, attack: post, difficulty: 6, dice: {ida: {d6: 1}}, outcome: miss}
  - {by: ida, attack: post, difficulty: 6, refused: no-action}
  - {by: ida, do: move}
  - {by: ida, do: move, refused: no-movement}
  - {by: ida, do: pass, refused: no-action}
  - phase: fast
  - {by: ida, do: move}
  - {by: ida, do: move}
  - {by: ida, do: move, refused: no-movement}
  - {by: ida, attack: post, difficulty: 6, refused: no-action}
  - phase: fast
  # A refusal spends nothing.
  - {by: ida, attack: post, with: lance, difficulty: 6, refused: not-available}
  - {by: ida, attack: ida, difficulty: 6, refused: not-available}
  - {by: ida, do: move}
  - {by: ida, do: pass}
  - {by: ida, do: move, refused: no-movement}
  - {by: ida, attack: post, difficulty: 6, refused: no-action}
