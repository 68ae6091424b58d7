"""The games that the tests of any ruleset are run on."""

from support.phases_game import PHASES

GAMES = {"phases": PHASES}
