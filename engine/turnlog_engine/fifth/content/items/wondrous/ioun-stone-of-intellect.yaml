raises: {int: 2}
