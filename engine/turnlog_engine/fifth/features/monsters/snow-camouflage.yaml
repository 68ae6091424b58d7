gm: camouflage
