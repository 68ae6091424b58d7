traits: [{resistance: necrotic}]
