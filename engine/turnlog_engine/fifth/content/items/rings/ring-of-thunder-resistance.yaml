traits: [{resistance: thunder}]
