title: The GM allows what is refused, and sets an outcome that no defence changes
rules: phases
combatants:
  ida: {hp: 9, speed: 0, base_damage: 2, weapons: {mace: {skill: d6}}}
  jon: {hp: 9, speed: 0, defences: {block: d6}}
dice: {ida: {d20: 1}, jon: {d20: 1}}
steps:
  - by: ida
    attack: jon
    difficulty: 1
    overrule: She saw it coming
    dice: {ida: {d6: 1}}
    expect: {jon: {hp: 7}}
  - by: ida
    attack: jon
    difficulty: 6
    overrule: {reason: He is asleep, outcome: hit}
    responses: [{by: jon, use: block, refused: not-offered}]
    outcome: hit
    expect: {jon: {hp: 5}}
  - by: ida
    attack: jon
    difficulty: 1
    overrule: {reason: The die was cocked, outcome: miss}
    dice: {ida: {d6: 6}}
    outcome: miss
    expect: {jon: {hp: 5}}
  - {by: ida, attack: jon, with: lance, difficulty: 1, overrule: Why not, refused: not-available}
  - phase: normal
  - {by: ida, do: move}
  - {by: ida, do: move}
