title: Flexible Casting and Sorcerous Restoration
combatants:
  zia: {classes: {sorcerer: 5}, spells: [mage-armor]}
  old: {classes: {sorcerer: 20}}
order: [zia, old]
steps:
  - {by: zia, use: convert-slot, refused: not-available}
  - {by: zia, use: create-slot, slot: 6, refused: not-available}
  - {by: zia, use: create-slot, slot: 2, expect: {zia: {slots: {2: 4}, uses: {sorcery-points: 2}}}}
  - {turn: zia}
  - {by: zia, use: create-slot, slot: 4, refused: no-uses}
  - {by: zia, use: convert-slot, slot: 2, expect: {zia: {slots: {2: 3}, uses: {sorcery-points: 4}}}}
  - {by: zia, cast: mage-armor}
  - {turn: zia}
  - {by: zia, use: create-slot, expect: {zia: {slots: {1: 4}, effects: [created-slot, mage-armor]}}}
  - {turn: old}
  - {by: old, use: create-slot, slot: 5, expect: {old: {uses: {sorcery-points: 13}}}}
  - {rest: short, expect: {old: {uses: {sorcery-points: 17}, slots: {5: 4}}}}
  - {rest: long, expect: {old: {slots: {5: 3}}, zia: {slots: {2: 3}}}}
