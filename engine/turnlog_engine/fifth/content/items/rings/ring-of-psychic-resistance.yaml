traits: [{resistance: psychic}]
