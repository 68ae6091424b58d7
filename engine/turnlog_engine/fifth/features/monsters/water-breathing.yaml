gm: water-breathing
