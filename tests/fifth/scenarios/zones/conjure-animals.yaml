title: Summoned beasts share one initiative, and leave when they drop or the spell ends
combatants:
  fern: {classes: {druid: 17}, hp: 60, spells: [conjure-animals], at: [0, 0]}
  orc: {monster: orc, at: [6, 0]}
dice: {fern: {d20: 15}, orc: {d20: 5}}
steps:
  - {by: fern, cast: conjure-animals, choice: giant-ape, refused: wrong-creature}
  - by: fern
    cast: conjure-animals
    choice: dire-wolf
    point: [4, 0]
    dice: {fern: {d20: 8}}
  - by: fern
    do: end-turn
    expect: {turn: dire-wolf-1, dire-wolf-1: {side: party, hp: 37, initiative: 10, at: [4, 0]}}
  - {damage: dire-wolf-1, portions: [40 fire], expect: {turn: dire-wolf-2}}
  - {damage: fern, portions: [1 fire], dice: {fern: {d20: 1}}, expect: {turn: orc}}
  - {by: orc, do: end-turn, expect: {turn: fern}}
  - {by: fern, cast: conjure-animals, slot: 9, choice: brown-bear, dice: {fern: {d20: 1}}}
  - {turn: brown-bear-8, expect: {brown-bear-8: {hp: 34}}}
