"""Features of the druid."""
