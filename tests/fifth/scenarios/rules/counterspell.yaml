title: Counterspell needs sight and range, and a check against a higher spell
map: {walls: [[[3, 5], [3, 9]]]}
combatants:
  mage: {monster: mage, at: [0, 7]}
  far: {classes: {wizard: 5}, hp: 99, spells: [counterspell], at: [0, 20]}
  walled: {classes: {wizard: 5}, hp: 99, spells: [counterspell], at: [5, 7]}
  near: {classes: {wizard: 7}, abilities: {int: 16}, hp: 99, spells: [counterspell], at: [0, 0]}
  lacking: {classes: {fighter: 1}, hp: 10, at: [1, 0]}
order: [mage, far, walled, lacking, near]
steps:
  - by: mage
    cast: greater-invisibility
    responses:
      - {by: far, cast: counterspell, refused: out-of-range}
      - {by: walled, cast: counterspell, refused: total-cover}
      - {by: lacking, cast: counterspell, refused: not-available}
      - {by: near, cast: counterspell}
    dice: {near: {d20: 11}}
    expect: {mage: {conditions: [], concentration: null, slots: {4: 2}}}
  - turn: mage
  - {by: mage, cast: greater-invisibility, responses: [{by: near, cast: counterspell, slot: 4}], expect: {mage: {conditions: []}}}
  - turn: mage
  - {by: mage, cast: greater-invisibility, responses: [{by: near, cast: counterspell}], dice: {near: {d20: 10}}, expect: {mage: {conditions: [invisible]}}}
  - turn: mage
  - {by: mage, cast: mage-armor, responses: [{by: near, cast: counterspell, refused: must-see}], expect: {mage: {ac: 15}}}
