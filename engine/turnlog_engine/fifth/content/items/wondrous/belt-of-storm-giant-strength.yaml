scores: {str: 29}
