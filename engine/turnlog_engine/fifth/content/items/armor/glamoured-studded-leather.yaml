magic: 1
armor: {fits: [studded-leather]}
