"""Event types, their encodings, and the log that holds them."""
