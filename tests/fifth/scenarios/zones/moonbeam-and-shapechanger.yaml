title: A shapechanger that fails against a moonbeam reverts, and stays so while it is in the light
combatants:
  fern: {classes: {druid: 3}, abilities: {wis: 16}, spells: [moonbeam]}
  were: {monster: werewolf}
order: [were, fern]
steps:
  - {by: were, use: shapechanger, choice: wolf, expect: {were: {speed: 40}}}
  - turn: fern
  - {by: fern, cast: moonbeam, targets: [were]}
  - turn: were
    dice: {were: {d20: [19, 2]}, fern: {d10: [1, 1]}}
    expect: {were: {hp: 56, speed: 30}}
  - {by: were, use: shapechanger, choice: wolf, expect: {were: {speed: 30}}}
  - {by: were, move: 10, out_of: moonbeam}
  - turn: were
  - {by: were, use: shapechanger, choice: wolf, expect: {were: {speed: 40}}}
