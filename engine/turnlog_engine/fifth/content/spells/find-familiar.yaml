level: 1
school: conjuration
classes: [wizard]
components: VSM
ritual: true
time: 1 hour
range: 10
point: true
creature: owl
do:
  - type: fey
    dismissible: true
    effect: [exclusive, {bars: {what: attack, rule: not-available}}]
    summon:
      - among: [bat, cat, crab, frog, hawk, lizard, octopus, owl, poisonous-snake, quipper, rat,
          raven, sea-horse, spider, weasel]
  - gm: familiar-bond
