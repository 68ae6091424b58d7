raises: {wis: 2}
