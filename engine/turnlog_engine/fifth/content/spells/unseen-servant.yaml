level: 1
school: conjuration
classes: [bard, warlock, wizard]
components: VSM
ritual: true
range: 60
duration: 1 hour
point: true
do:
  - summon: [{count: 1}]
    initiative: mine
    condition: invisible
    effect: [{bars: {what: attack, rule: not-available}}]
    as:
      unseen-servant: {type: construct, hp: 1, ac: 10, speed: 15, abilities: {str: 2}}
  - gm: servant-commands
