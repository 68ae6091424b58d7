gm: leaps
