level: 5
school: evocation
classes: [cleric]
components: VSM
time: 24 hours
range: touch
area: {sphere: 60}
choices: [plain, courage, darkness, daylight, fear, interference, silence, other]
until_dispelled: true
do:
  - spares: named
    zone:
      - hinders:
          whose: {types: [celestial, elemental, fey, fiend, undead]}
          bars: entering
          teleport: not-into
      - hazard:
          at: entered
          every: true
          do: [{end: [charmed, frightened, possessed], from: {types: [celestial, elemental, fey, fiend, undead]}}]
      - aura:
          gives:
            - condition-immunity:
                to: [charmed, frightened, possession]
                from: {types: [celestial, elemental, fey, fiend, undead]}
  - choice: courage
    zone: [{aura: {whose: {is: friend}, gives: [{condition-immunity: frightened}]}}]
  - {choice: darkness, zone: [], light: magical-dark}
  - {choice: daylight, zone: [], light: bright}
  - choice: fear
    zone:
      - hallow-resisted
      - aura: {whose: {is: enemy, lacks: resists-hallow}, conditions: frightened}
  - choice: interference
    zone:
      - hallow-resisted
      - hinders: {whose: {is: enemy, lacks: resists-hallow}, teleport: barred}
  - choice: silence
    zone: [{aura: {conditions: deafened, gives: [mute]}}]
  - {choice: other, gm: hallowed-ground}
