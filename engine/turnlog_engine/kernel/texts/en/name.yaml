gm: the GM
