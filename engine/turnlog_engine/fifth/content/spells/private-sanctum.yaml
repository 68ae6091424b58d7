level: 4
school: abjuration
classes: [wizard]
components: VSM
time: 10 minutes
range: 120
duration: 24 hours
area: {cube: 100, grows: 100, width: 0}
choices: [everything, opaque, sealed]
do:
  - choice: everything
    blocks: sight
    dismissible: true
    zone:
      - &sealed {hinders: {teleport: not-across}}
      - &unwatched {aura: {gives: [{condition-immunity: [hunters-mark, scrying, true-strike]}]}}
  - {choice: opaque, blocks: sight, dismissible: true, zone: [*unwatched]}
  - {choice: sealed, dismissible: true, zone: [*sealed, *unwatched]}
