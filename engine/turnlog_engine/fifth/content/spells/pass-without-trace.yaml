level: 2
school: abjuration
classes: [druid, ranger]
components: VSM
duration: 1 hour
concentration: true
do:
  - effect:
      - aura: {within: 30, whose: {is: friend}, gives: [{bonus: {add: 10, when: check stealth}}]}
