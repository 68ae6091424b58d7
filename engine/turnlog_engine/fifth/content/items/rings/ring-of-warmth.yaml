traits: [{resistance: cold}]
