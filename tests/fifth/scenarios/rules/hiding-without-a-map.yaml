title: With no map, the GM's call of total cover lets a creature hide; a spoken spell ends it
combatants:
  ann: {classes: {wizard: 1}, hp: 8, spells: [mage-armor]}
  orc: {monster: orc}
order: [ann, orc]
steps:
  - {by: ann, do: hide, refused: in-plain-sight}
  - {by: ann, do: hide, cover: total, dice: {ann: {d20: 11}}, expect: {orc: {knows: {ann: unknown}}}}
  - turn: ann
  - {by: ann, cast: mage-armor, expect: {orc: {knows: {ann: seen}}}}
  - {by: ann, move: 35, refused: no-movement}
  - {by: ann, move: 20, leaving: [orc], responses: [{by: orc, attack: ann}], dice: {orc: {d20: 2}}, expect: {ann: {movement: 10}}}
