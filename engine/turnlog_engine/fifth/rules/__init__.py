"""The general rules, which name no spell, feat or class.

They call on each other, so each imports the others as modules.
"""
