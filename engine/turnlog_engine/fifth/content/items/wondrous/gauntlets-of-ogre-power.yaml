scores: {str: 19}
