title: Disintegrate destroys a thing of force or strikes a creature, and never both
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 20}, hp: 100, spells: [disintegrate]}
  lich: {classes: {wizard: 20}, side: foes, hp: 100, spells: [wall-of-force, resilient-sphere]}
order: [lich, mira]
steps:
  - {by: lich, cast: wall-of-force}
  - {turn: mira}
  - {by: mira, cast: disintegrate, refused: no-target}
  - {by: mira, cast: disintegrate, targets: [lich], dice: {lich: {d20: 20}}, expect: {lich: {concentration: wall-of-force}}}
  - {turn: mira}
  - {by: mira, cast: disintegrate, targets: [lich], choice: force, expect: {lich: {hp: 100, concentration: null}}}
  - {turn: lich}
  - {by: lich, cast: resilient-sphere}
  - {turn: mira}
  - {by: mira, cast: disintegrate, slot: 7, targets: [lich], expect: {lich: {hp: 100, concentration: null}}}
