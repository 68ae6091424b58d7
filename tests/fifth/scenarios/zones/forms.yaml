title: Each spell of changed form keeps what it says
combatants:
  mira: {classes: {wizard: 20}, abilities: {int: 18}, hp: 100,
    spells: [shapechange, animal-shapes, gaseous-form, fire-bolt]}
  bran: {classes: {fighter: 5}, abilities: {wis: 18}, hp: 40}
  lich: {classes: {wizard: 17}, side: foes, spells: [true-polymorph]}
order: [mira, bran, lich]
steps:
  - {by: mira, cast: shapechange, choice: vampire, refused: wrong-creature}
  - {by: mira, cast: shapechange, choice: troll, expect: {mira: {hp: 84, ac: 15, proficiency: 6}}}
  - {turn: mira}
  - by: mira
    use: shapechange
    choice: adult-red-dragon
    expect: {mira: {hp: 84, max_hp: 256, concentration: shapechange}}
  - {turn: mira}
  - {by: mira, cast: animal-shapes, targets: [bran], expect: {mira: {hp: 100}, bran: {hp: 34}}}
  - {save: wis, by: bran, dc: 14, dice: {bran: {d20: 10}}, outcome: success}
  - {turn: mira}
  - {by: mira, use: animal-shapes, targets: [bran], choice: wolf, expect: {bran: {hp: 11}}}
  - {turn: mira}
  - {by: mira, cast: gaseous-form, targets: [bran], expect: {bran: {hp: 40, speed: 10}}}
  - {damage: bran, portions: [10 slashing], expect: {bran: {hp: 35}}}
  - {turn: bran}
  - {by: bran, attack: lich, refused: not-available}
  - {turn: lich}
  - by: lich
    cast: true-polymorph
    targets: [bran]
    choice: goblin
    dice: {bran: {d20: 1}}
    expect: {bran: {hp: 7}}
  - {rest: short, expect: {bran: {hp: 7}, lich: {concentration: null}}}
