armor: {}
traits: [{resistance: fire}]
