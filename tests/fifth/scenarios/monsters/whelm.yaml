title: A water elemental crushes one within it until a friend pulls, and cold slows it
combatants:
  water: {monster: water-elemental, at: [0, 0]}
  ann: {side: party, hp: 100, at: [2, 0]}
  bob: {side: party, hp: 100, at: [3, 0]}
order: [water, ann, bob]
steps:
  - {by: water, move: [1, 0]}
  - by: water
    use: whelm
    dice: {water: {d8: [1, 1]}, ann: {d20: 2}}
    expect: {ann: {hp: 94, conditions: [grappled, restrained]}, bob: {hp: 100}}
  - {turn: water, dice: {water: {d6: 1, d8: [1, 1]}}, expect: {ann: {hp: 88}}}
  - turn: bob
  - by: bob
    use: pull-free
    targets: [ann]
    dice: {bob: {d20: 14}}
    expect: {ann: {conditions: []}}
  - {damage: water, portions: [1 cold], expect: {water: {speed: 10}}}
