gm: tunneler
