title: Control over an elemental or the dead is lost, and they stay
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [conjure-elemental, animate-dead, find-familiar, simulacrum]}
  orc: {monster: orc}
order: [mira, orc]
steps:
  - {by: mira, cast: conjure-elemental}
  - {wait: 1 minute, expect: {earth-elemental: {side: party}}}
  - damage: mira
    portions: [1 fire]
    dice: {mira: {d20: 1}}
    expect: {earth-elemental: {side: uncontrolled}}
  - {rest: short}
  - {by: mira, do: end-turn, expect: {turn: orc}}
  - {turn: mira}
  - {by: mira, cast: animate-dead, slot: 4, amount: 4, refused: wrong-creature}
  - {by: mira, cast: animate-dead, slot: 4, amount: 2}
  - {wait: 1 minute}
  - {rest: long}
  - {by: mira, cast: animate-dead, targets: [zombie-1]}
  - {wait: 1 minute}
  - {rest: long}
  - {rest: long, expect: {zombie-1: {side: party}, zombie-2: {side: uncontrolled}}}
  - {by: mira, cast: find-familiar}
  - {wait: 1 hour}
  - {turn: owl}
  - {by: owl, attack: orc, refused: not-available}
  - {turn: mira}
  - {by: mira, cast: simulacrum}
  - {wait: 12 hours, expect: {simulacrum: {hp: 50, side: party}}}
  - {turn: mira}
  - {by: mira, dismiss: find-familiar}
  - {by: mira, do: end-turn, expect: {turn: simulacrum}}
  - {by: simulacrum, do: end-turn, expect: {turn: zombie-1}}
