lives: Жизни
turn: Ход
