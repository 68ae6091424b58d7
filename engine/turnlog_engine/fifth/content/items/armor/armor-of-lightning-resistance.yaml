armor: {}
traits: [{resistance: lightning}]
