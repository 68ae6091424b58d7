raises: {dex: 2}
