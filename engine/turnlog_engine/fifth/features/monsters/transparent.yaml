gm: transparent
