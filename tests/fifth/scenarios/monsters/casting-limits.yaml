title: Innate spells keep to what the stat block notes beside them
seed: 1
combatants:
  planetar: {monster: planetar}
  unicorn: {monster: unicorn}
  djinni: {monster: djinni}
  mira: {classes: {wizard: 5}, spells: [counterspell]}
order: [planetar, unicorn, djinni, mira]
steps:
  - {by: planetar, cast: invisibility, targets: [unicorn], refused: invalid-target}
  - {by: planetar, cast: invisibility, expect: {planetar: {conditions: [invisible]}}}
  - turn: unicorn
  - by: unicorn
    cast: pass-without-trace
    responses: [{by: mira, cast: counterspell, refused: not-offered}]
  - turn: djinni
  - {by: djinni, cast: conjure-elemental, choice: earth-elemental, refused: wrong-creature}
  - {by: djinni, cast: conjure-elemental}
  - wait: 1 minute
  - {damage: air-elemental, portions: [10 force], expect: {air-elemental: {hp: 80}}}
