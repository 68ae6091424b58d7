scores: {str: 21}
