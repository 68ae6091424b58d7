gm: hold-breath
