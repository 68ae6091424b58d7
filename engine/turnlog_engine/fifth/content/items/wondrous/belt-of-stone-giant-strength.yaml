scores: {str: 23}
