"""Eldritch invocations."""
