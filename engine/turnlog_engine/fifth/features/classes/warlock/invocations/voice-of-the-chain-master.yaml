gm: familiars-senses
