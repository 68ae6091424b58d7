raises: {con: 2}
