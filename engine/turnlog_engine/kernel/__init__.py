"""Deciding and folding, dice and offers, for any game."""
