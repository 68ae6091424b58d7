armor: {}
traits: [{resistance: psychic}]
