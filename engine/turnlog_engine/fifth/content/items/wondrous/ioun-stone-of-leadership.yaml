raises: {cha: 2}
