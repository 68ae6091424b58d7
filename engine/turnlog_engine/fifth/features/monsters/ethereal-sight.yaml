gm: ethereal-sight
