"""Where many encounters are kept, with their tokens and one feed of all their events."""
