traits: [{resistance: force}]
