"""The games that the tests of any ruleset are run on."""

from support.fifth_game import FIFTH
from support.phases_game import PHASES

GAMES = {"5e": FIFTH, "phases": PHASES}
