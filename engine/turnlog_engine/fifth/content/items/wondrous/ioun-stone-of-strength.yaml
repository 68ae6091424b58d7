raises: {str: 2}
