armor: {}
traits: [{resistance: cold}]
