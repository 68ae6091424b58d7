gm: tree-stride
