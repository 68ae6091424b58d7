"""Traits of stat blocks."""
