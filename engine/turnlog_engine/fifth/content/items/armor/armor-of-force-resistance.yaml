armor: {}
traits: [{resistance: force}]
