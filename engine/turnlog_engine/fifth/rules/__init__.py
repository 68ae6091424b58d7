"""The procedures of the game. They name no feat, spell or class."""
