"""Fifth edition (2014)."""
