title: One with Shadows lasts until it acts; Gaze of Two Minds blinds it
map: {light: dim, lights: [{at: [0, 0]}]}
combatants:
  mor: {classes: {warlock: 5}, features: [one-with-shadows, gaze-of-two-minds], at: [0, 0]}
  ana: {classes: {fighter: 1}, at: [2, 0]}
order: [mor, ana]
steps:
  - {by: mor, use: one-with-shadows, refused: not-available}
  - {by: mor, move: [1, 0]}
  - {by: mor, use: one-with-shadows}
  - {turn: mor, expect: {mor: {conditions: [invisible]}}}
  - {by: mor, do: dodge, expect: {mor: {conditions: []}}}
  - {turn: mor}
  - {by: mor, use: gaze-of-two-minds, targets: [ana], expect: {mor: {conditions: [blinded, deafened]}}}
