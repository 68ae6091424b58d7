"""Class features, by class."""
