"""Views that are folded from events, one event at a time."""
