began: En garde
lunged: "{who} lunges, and rolls {face}"
parried: "{who} parries"
touched: "{who} is touched. Lives left: {lives}"
