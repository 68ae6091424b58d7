speed: 30
