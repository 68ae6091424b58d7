between-turns: "ход {who} окончен"
