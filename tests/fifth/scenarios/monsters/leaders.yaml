title: A knight's allies add a d4, and a priest spends a slot on radiance
combatants:
  knight: {monster: knight}
  priest: {monster: priest}
  ann: {side: party, hp: 100}
order: [knight, priest, ann]
steps:
  - {by: knight, use: leadership}
  - turn: priest
  - {by: priest, use: divine-eminence, slot: 2, expect: {priest: {slots: {2: 2}}}}
  - by: priest
    attack: ann
    dice: {priest: {d20: 5, d4: 3, d6: [1, 1, 1, 1, 1]}}
    expect: {ann: {hp: 95}}
