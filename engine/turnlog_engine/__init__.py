"""The kernel, and one sub-package for each built-in ruleset."""
