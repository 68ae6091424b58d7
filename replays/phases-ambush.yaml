title: Ambush at the ford
rules: phases
combatants:
  vera:
    name: Vera
    side: escort
    hp: 14
    speed: 12
    armor: 2
    base_damage: d4
    weapons: {sabre: {skill: d12, bonus: 1, damage: 2}}
    defences: {dodge: d8, parry: d12}
    talents: [double-turn, never-surprised]
  osip:
    name: Osip
    side: escort
    hp: 9
    speed: 8
    armor: 3
    base_damage: 2
    weapons: {crossbow: {skill: d10, damage: 4}}
    defences: {dodge: d6, block: d10}
  shade:
    name: Shade
    side: bandits
    hp: 8
    speed: 16
    base_damage: 2
    weapons: {stiletto: {skill: d12, bonus: 1, damage: 1}}
    defences: {dodge: d12}
    talents: [backstab, {vulnerable-spot: stiletto}]
  brute:
    name: Brute
    side: bandits
    hp: 12
    speed: 7
    armor: 1
    base_damage: d6
    weapons: {axe: {skill: d10, damage: 3}}
    defences: {block: d8}
dice: {vera: {d20: 9}, osip: {d20: 14}, shade: {d20: 5}, brute: {d20: 11}}
expect:
  vera: {phases: [fast, slow]}
  osip: {phases: [normal]}
  shade: {phases: [fast]}
  brute: {phases: [normal]}
steps:
  # Round 1. Shade comes out of the reeds. Vera cannot be taken unawares, but Osip can.
  - {by: shade, do: move}
  - {by: shade, attack: vera, difficulty: 6, technique: backstab, behind: true, refused: never-surprised}
  - by: shade
    attack: osip
    difficulty: 6
    technique: backstab
    behind: true
    responses: [{by: osip, use: block, refused: cannot-block}]
    dice: {shade: {d12: 8, d6: 5}}
    expect: {osip: {hp: 4}}
  - {by: vera, do: move}
  - {by: vera, do: move}
  - phase: normal
  - {by: osip, do: prepare}
  - {by: brute, do: move}
  - by: brute
    attack: vera
    difficulty: 5
    behind: true
    responses: [{by: vera, use: dodge}]
    dice: {brute: {d10: 6}, vera: {d8: 7}}
    outcome: miss
  - phase: slow
  - {by: vera, attack: shade, difficulty: 6, refused: prepared-first}
  - by: osip
    attack: brute
    difficulty: 7
    aimed: true
    modifier: 2
    responses: [{by: brute, use: block}]
    dice: {osip: {d10: 6}, brute: {d8: 3}}
    expect: {brute: {hp: 7}}
  - by: vera
    attack: shade
    difficulty: 6
    responses: [{by: shade, use: dodge}]
    dice: {vera: {d12: 7, d4: 2}, shade: {d12: 4}}
    expect: {shade: {hp: 4}}

  # Round 2. Shade and Vera strike at once, so Shade's blow lands though it is his last.
  - phase: fast
  - by: vera
    attack: shade
    difficulty: 6
    responses: [{by: shade, use: dodge}]
    dice: {vera: {d12: 10, d4: 3}, shade: {d12: 9}}
    expect: {shade: {hp: 0, status: up}}
  - by: shade
    attack: vera
    difficulty: 10
    technique: vulnerable-spot
    responses: [{by: vera, use: parry}]
    dice: {shade: {d12: 11}, vera: {d12: 6}}
    expect: {vera: {hp: 11}}
  - {phase: normal, expect: {shade: {status: down}}}
  - {by: osip, complex: wind the crossbow, stages: 3}
  - by: brute
    attack: osip
    difficulty: 5
    responses: [{by: osip, use: block}]
    dice: {brute: {d10: 7}, osip: {d10: 7}}
    outcome: miss
  - join:
      lookout: {name: Lookout, side: bandits, hp: 5, speed: 10, base_damage: 1, weapons: {sling: {skill: d8, damage: 3}}}
    dice: {lookout: {d20: 4}}
  - {phase: slow, expect: {osip: {stages_left: 2}}}
  - {by: vera, do: move}
  - {by: vera, attack: brute, difficulty: 6, dice: {vera: {d12: 3}}, outcome: miss}

  # Round 3. The crossbow is wound, and Osip and the brute fell each other in one phase.
  - phase: fast
  - {by: lookout, do: delay}
  - {by: vera, attack: brute, difficulty: 6, behind: true, dice: {vera: {d12: 9, d4: 4}}, expect: {brute: {hp: 2}}}
  - {phase: normal, expect: {osip: {stages_left: 0}}}
  - {by: osip, attack: brute, difficulty: 7, dice: {osip: {d10: 8}}, expect: {brute: {hp: 0}}}
  - {by: brute, attack: osip, difficulty: 5, dice: {brute: {d10: 9, d6: 5}}, expect: {osip: {hp: 0}}}
  - {phase: slow, expect: {osip: {status: down}, brute: {status: down}}}
  - {by: lookout, attack: vera, difficulty: 6, dice: {lookout: {d8: 7}}, expect: {vera: {hp: 9}}}
  - {by: vera, do: move}
  - {by: vera, do: move}

  # Round 4. The lookout does not wait for her.
  - {phase: fast, expect: {round: 4}}
  - {by: lookout, do: move}
  - leave: lookout
  - end: fight
