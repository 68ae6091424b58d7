level: 1
school: abjuration
classes: [sorcerer, wizard]
components: VSM
range: touch
only: {armor: none, rule: wearing-armor}
duration: 8 hours
do: [{effect: [{ac: {base: 13 + dex, if: {armor: none}}}]}]
