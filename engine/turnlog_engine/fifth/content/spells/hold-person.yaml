level: 2
school: enchantment
classes: [bard, cleric, druid, sorcerer, warlock, wizard]
components: VSM
range: 60
see: true
targets: 1 + above
only: {types: humanoid}
duration: 1 minute
concentration: true
do: [{save: wis, fail: [{condition: paralyzed, save_ends: wis}]}]
