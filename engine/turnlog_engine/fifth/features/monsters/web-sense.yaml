gm: web-sense
