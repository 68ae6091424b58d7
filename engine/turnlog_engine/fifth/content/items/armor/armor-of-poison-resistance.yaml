armor: {}
traits: [{resistance: poison}]
