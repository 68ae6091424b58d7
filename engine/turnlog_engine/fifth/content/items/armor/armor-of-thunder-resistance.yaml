armor: {}
traits: [{resistance: thunder}]
