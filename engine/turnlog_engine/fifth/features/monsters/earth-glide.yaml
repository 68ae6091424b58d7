gm: earth-glide
