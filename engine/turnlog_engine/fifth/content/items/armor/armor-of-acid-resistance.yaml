armor: {}
traits: [{resistance: acid}]
