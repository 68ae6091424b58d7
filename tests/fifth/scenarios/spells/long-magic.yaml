title: A geas, a nightmare, a kept corpse, a servant, and a sprite that is bound
combatants:
  mira:
    classes: {wizard: 20}
    abilities: {int: 20}
    hp: 50
    spells: [geas, dream, gentle-repose, revivify, unseen-servant, conjure-woodland-beings]
  tom: {classes: {wizard: 20}, abilities: {int: 20}, hp: 50, spells: [planar-binding]}
  orc: {hp: 50, max_hp: 60}
  corpse: {side: party, hp: 0, max_hp: 10}
order: [mira, tom, orc, corpse]
steps:
  - {by: mira, cast: gentle-repose, targets: [corpse]}
  - {turn: mira}
  - {by: mira, cast: geas, targets: [orc]}
  - {wait: 1 minute, dice: {orc: {d20: 1}}}
  - {turn: orc}
  - {by: orc, use: defy-geas, dice: {mira: {d10: [1, 1, 1, 1, 1]}}, expect: {orc: {hp: 45}}}
  - {by: orc, use: defy-geas, expect: {orc: {hp: 45}}}
  - {turn: mira}
  - {by: mira, cast: dream, targets: [orc]}
  - {wait: 1 minute, dice: {orc: {d20: 1}}}
  - {rest: long, dice: {mira: {d6: [1, 1, 1]}}, expect: {orc: {hp: 42}}}
  - {by: mira, cast: revivify, targets: [corpse], expect: {corpse: {hp: 1}}}
  - {turn: mira}
  - {by: mira, cast: unseen-servant}
  - {turn: unseen-servant}
  - {by: unseen-servant, move: 5, refused: barred}
  - {turn: mira}
  - {by: mira, use: unseen-servant}
  - {turn: unseen-servant}
  - {by: unseen-servant, move: 15}
  - {turn: mira}
  - {by: mira, cast: conjure-woodland-beings, amount: 1}
  - {turn: tom}
  - {by: tom, cast: planar-binding, targets: [sprite]}
  - {wait: 2 hours, dice: {sprite: {d20: 1}}, expect: {sprite: {status: up}, mira: {concentration: null}}}
