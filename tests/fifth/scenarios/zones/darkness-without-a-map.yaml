title: With no map, darkness and fog hide those who are named
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [darkness, fog-cloud, daylight, fire-bolt]}
  orc: {monster: orc}
  wolf: {hp: 50}
order: [mira, orc, wolf]
steps:
  - by: mira
    cast: darkness
    targets: [orc]
    expect: {mira: {knows: {orc: located, wolf: seen}}, orc: {knows: {wolf: located}}}
  - {turn: orc}
  - {by: orc, move: 10, out_of: darkness, expect: {mira: {knows: {orc: seen}}}}
  - {turn: mira}
  - {by: mira, cast: daylight, expect: {mira: {concentration: null}}}
  - {turn: mira}
  - by: mira
    cast: fog-cloud
    targets: [wolf]
    expect: {mira: {knows: {orc: seen, wolf: located}}}
