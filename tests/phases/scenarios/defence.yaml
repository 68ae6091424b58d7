title: One free defence for each attack that would hit, against the attack's total
rules: phases
combatants:
  ida: &attacker {hp: 9, speed: 20, base_damage: d4, weapons: {mace: {skill: d8, bonus: 1}}}
  jon: *attacker
  kit: {hp: 20, speed: 20, defences: {dodge: d6, parry: d10}}
dice: {ida: {d20: 1}, jon: {d20: 1}, kit: {d20: 1}}
steps:
  - {by: kit, use: dodge, refused: not-offered}
  - by: ida
    attack: kit
    difficulty: 2
    responses: [{by: kit, use: parry}]
    dice: {ida: {d8: 5}, kit: {d10: 6}}
    outcome: miss
  - by: jon
    attack: kit
    difficulty: 2
    responses: [{by: kit, use: parry}, {by: kit, use: dodge, refused: not-offered}]
    dice: {jon: {d8: 5, d4: 3}, kit: {d10: 5}}
    outcome: hit
    expect: {kit: {hp: 17}}
  - {by: kit, do: move}
  - {by: kit, do: move}
  - phase: fast
  - by: ida
    attack: kit
    difficulty: 9
    responses: [{by: kit, use: dodge, refused: not-offered}]
    dice: {ida: {d8: 5}}
    outcome: miss
  # Only the target defends, and a refused defence leaves it another.
  - by: jon
    attack: kit
    difficulty: 2
    responses:
      - {by: ida, use: block, refused: not-offered}
      - {by: kit, use: block, refused: not-available}
      - {by: kit, use: dodge}
    dice: {jon: {d8: 1}, kit: {d6: 2}}
    outcome: miss
  - phase: fast
  # A defence is never assumed. An order for all of them takes the largest die.
  - {by: ida, attack: kit, difficulty: 2, dice: {ida: {d8: 1, d4: 1}}, expect: {kit: {hp: 16}}}
  - {by: kit, standing: all, order: always}
  - {by: jon, attack: kit, difficulty: 2, dice: {jon: {d8: 1}, kit: {d10: 2}}, outcome: miss}
