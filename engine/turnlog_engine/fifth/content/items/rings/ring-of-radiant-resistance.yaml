traits: [{resistance: radiant}]
