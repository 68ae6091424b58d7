"""What a spell or an action can do. A module is named for its key in a `do` list."""
