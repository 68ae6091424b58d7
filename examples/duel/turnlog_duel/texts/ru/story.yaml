began: К бою
lunged: "{who} делает выпад, на кости {face}"
parried: "{who} парирует"
touched: "{who} получает укол. Осталось жизней: {lives}"
