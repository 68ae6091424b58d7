scores: {con: 19}
