scores: {int: 19}
