lives: Lives
turn: Turn
