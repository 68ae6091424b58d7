title: Shield stops every dart aimed at its caster, whose dice are not rolled
combatants:
  mage: {monster: mage}
  ann: {classes: {wizard: 1}, hp: 10, spells: [shield]}
  bo: {classes: {fighter: 1}, hp: 10}
order: [mage, ann, bo]
steps:
  - {by: mage, cast: magic-missile, targets: [ann, ann, bo, bo], refused: too-many-targets}
  - by: mage
    cast: magic-missile
    targets: [ann, ann, bo]
    responses: [{by: ann, cast: shield}]
    dice: {mage: {d4: 3}}
    expect: {ann: {hp: 10}, bo: {hp: 6}}
  - turn: ann
  - {by: ann, cast: shield, refused: not-offered}
