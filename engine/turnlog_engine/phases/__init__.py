"""The game of three phases a round, in which everyone in a phase acts at once."""
