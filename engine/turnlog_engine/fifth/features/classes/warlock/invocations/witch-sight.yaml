gm: witch-sight
