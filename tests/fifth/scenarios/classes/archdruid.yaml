title: Beast Spells need no material, and an archdruid's casting cannot be countered
combatants:
  old: {classes: {druid: 18}, spells: [cure-wounds, barkskin]}
  arch: {classes: {druid: 20}, spells: [barkskin]}
  mage: {classes: {wizard: 5}, side: foes, spells: [counterspell]}
order: [old, arch, mage]
steps:
  - {by: old, use: wild-shape, choice: giant-eagle}
  - {turn: arch}
  - {by: arch, use: wild-shape}
  - {turn: old}
  - {by: old, cast: barkskin, refused: barred}
  - {by: old, cast: cure-wounds, dice: {old: {d8: 1}}, expect: {old: {slots: {1: 3}}}}
  - {turn: arch}
  - {by: arch, cast: barkskin, responses: [{by: mage, cast: counterspell, refused: not-offered}], expect: {arch: {concentration: barkskin}}}
