gm: slips-through-gaps
