gm: shielded-mind
