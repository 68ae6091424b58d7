traits: [{resistance: fire}]
