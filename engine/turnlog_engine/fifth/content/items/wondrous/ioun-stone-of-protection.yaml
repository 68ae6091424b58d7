traits: [{ac: 1}]
