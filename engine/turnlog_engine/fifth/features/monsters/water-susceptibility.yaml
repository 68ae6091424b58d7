gm: water-susceptibility
