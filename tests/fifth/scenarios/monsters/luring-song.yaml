title: A harpy's charm lasts while she keeps singing
combatants:
  harpy: {monster: harpy}
  ann: {side: party, hp: 100}
order: [harpy, ann]
steps:
  - by: harpy
    use: luring-song
    dice: {ann: {d20: 2}}
    expect: {ann: {conditions: [charmed, incapacitated]}}
  - {turn: harpy, dice: {ann: {d20: 2}}}
  - {by: harpy, use: keep-singing}
  - {turn: harpy, dice: {ann: {d20: 2}}, expect: {ann: {conditions: [charmed, incapacitated]}}}
  - {turn: ann, expect: {ann: {conditions: [], effects: []}}}
