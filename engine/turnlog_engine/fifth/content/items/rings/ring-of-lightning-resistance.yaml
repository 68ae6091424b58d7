traits: [{resistance: lightning}]
