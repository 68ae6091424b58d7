level: 5
school: enchantment
classes: [bard, cleric, druid, paladin, wizard]
components: V
time: 1 minute
range: 60
duration: 30 days
upcast: {7: {duration: 365 days}, 9: {until_dispelled: true}}
see: true
do: [{save: wis, fail: [{condition: charmed, effect: [curse], dismissible: true}, {gm: defies-the-geas}]}]
