level: 5
school: evocation
classes: [druid, sorcerer, wizard]
components: VSM
range: 120
duration: 10 minutes
concentration: true
area: {wall: 100, width: 0}
do:
  - {zone: [], blocks: [movement, effects, sight], endures: true, stacks: true}
  - gm: stone-panels
