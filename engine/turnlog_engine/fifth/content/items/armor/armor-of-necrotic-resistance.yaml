armor: {}
traits: [{resistance: necrotic}]
