gm: inscrutable
