scores: {str: 25}
