armor: {}
traits: [{resistance: radiant}]
