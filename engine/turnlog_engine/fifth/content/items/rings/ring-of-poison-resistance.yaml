traits: [{resistance: poison}]
