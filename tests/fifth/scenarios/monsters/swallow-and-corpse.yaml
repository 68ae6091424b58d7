title: One who is swallowed is safe from a blast, and crawls out of the corpse
combatants:
  toad: {monster: giant-toad}
  ann: {side: party, hp: 100}
  mage: {monster: mage}
order: [toad, ann, mage]
steps:
  - {by: toad, use: swallow, targets: [ann], refused: invalid-target}
  - {by: toad, attack: ann, dice: {toad: {d20: 15, d10: [1, 1]}}}
  - turn: toad
  - by: toad
    use: swallow
    targets: [ann]
    dice: {toad: {d20: [15, 15], d10: [1, 1]}}
    expect: {ann: {hp: 92, conditions: [blinded, restrained]}}
  - turn: mage
  - {by: mage, attack: ann, refused: total-cover}
  - by: mage
    cast: fireball
    targets: [toad, ann]
    dice: {mage: {d6: [6, 6, 6, 6, 6, 6, 6, 6]}, toad: {d20: 2}}
    expect: {toad: {status: dead}, ann: {hp: 92, conditions: [blinded]}}
  - turn: ann
  - {by: ann, use: crawl-out, expect: {ann: {conditions: [prone], movement: 25}}}
