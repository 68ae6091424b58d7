gm: mends-slowly
