resources:
  sorcery-points: {most: sorcerer}
