traits: [{resistance: acid}]
