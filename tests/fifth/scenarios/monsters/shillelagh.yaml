title: A druid's and a dryad's printed figures with Shillelagh follow from the spell
combatants:
  druid: {monster: druid}
  dryad: {monster: dryad}
  ann: {side: party, hp: 100, ac: 14}
order: [druid, dryad, ann]
steps:
  - {by: druid, cast: shillelagh}
  - {by: druid, attack: ann, dice: {druid: {d20: 10, d8: 1}}, expect: {ann: {hp: 97}}}
  - turn: dryad
  - {by: dryad, cast: shillelagh}
  - {by: dryad, attack: ann, dice: {dryad: {d20: 8, d8: 1}}, expect: {ann: {hp: 92}}}
