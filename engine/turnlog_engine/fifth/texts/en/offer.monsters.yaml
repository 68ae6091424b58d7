between-turns: "the turn of {who} is over"
