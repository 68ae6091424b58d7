title: Colossus Slayer, Horde Breaker and Giant Killer
combatants:
  ash: {classes: {ranger: 5}, features: [hunter, colossus-slayer, horde-breaker, giant-killer], weapons: [shortsword], at: [0, 0]}
  giant: {hp: 50, ac: 10, size: large, at: [1, 0]}
  beside: {hp: 50, ac: 10, at: [0, 1]}
  apart: {hp: 50, ac: 10, at: [-1, 0]}
order: [ash, giant, beside, apart]
steps:
  - {by: ash, use: horde-breaker, targets: [beside], refused: needs-attack-action}
  - {by: ash, attack: giant, dice: {ash: {d20: 10, d6: 1}}, expect: {giant: {hp: 49}}}
  - {by: ash, attack: giant, dice: {ash: {d20: 10, d6: 1, d8: 4}}, expect: {giant: {hp: 44}}}
  - {by: ash, use: horde-breaker, targets: [apart], refused: invalid-target}
  - {by: ash, use: horde-breaker, targets: [beside], dice: {ash: {d20: 10, d6: 2}}, expect: {beside: {hp: 48}}}
  - {by: ash, use: horde-breaker, targets: [giant], refused: once-per-turn}
  - {turn: giant}
  - {by: giant, attack: ash, responses: [{by: ash, use: giant-killer}], dice: {giant: {d20: 2}, ash: {d20: 10, d6: 1, d8: 1}}, expect: {giant: {hp: 42}}}
