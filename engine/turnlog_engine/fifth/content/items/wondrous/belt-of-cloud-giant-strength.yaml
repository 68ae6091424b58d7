scores: {str: 27}
