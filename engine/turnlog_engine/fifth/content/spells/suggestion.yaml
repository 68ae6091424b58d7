level: 2
school: enchantment
classes: [bard, sorcerer, warlock, wizard]
components: VM
range: 30
see: true
duration: 8 hours
concentration: true
do: [{save: wis, against: charmed, fail: [{gm: follows-the-suggestion}]}]
