gm: ice-walk
