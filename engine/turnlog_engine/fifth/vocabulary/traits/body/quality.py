"""`quality: flyby`: a plain fact that a general rule asks about."""

from collections.abc import Iterable
from typing import Literal

from turnlog_engine.fifth.hooks.feature import settings
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.vocabulary.traits._word import Word

Name = Literal[
    "absent",  # it is on another plane, and neither sees nor is seen
    "at-ease-under-water",  # being under water hinders neither its moves nor its attacks
    "blends-in",  # passive Perception has disadvantage to notice it
    "breathes-only-water",
    "breathes-water",  # as well as air
    "cannot-breathe",  # it holds its breath, and then suffocates
    "born-rider",  # it mounts for 5 feet, and lands on its feet
    "cannot-stand",
    "choking",  # it suffocates, with no breath to hold
    "companion",  # though a feature brought it in, it goes on to the next fight with its master
    "submerged",  # it has only water to breathe, wherever it is
    "drags-freely",  # moving one whom it grapples costs it nothing more
    "enters-spaces",  # it may move into anyone's space, and stop there
    "ethereal",  # it sees 60 feet, and is seen only as the invisible are
    "evades-darkvision",  # in the dark, that sense does not show it
    "evasion",
    "eyeless",  # it is blind beyond its blindsight
    "fey",  # it is of this type as well as of its own
    "fights-on",  # it does not fall at 0 hit points
    "flyby",
    "hauls-freely",  # one of its size or smaller whom it grapples does not slow it
    "healed-in-full",  # dice that heal it count as their highest
    "held-aloft",
    "helps-from-afar",  # against a foe within 30 feet who sees or hears it
    "hides-behind-creatures",
    "hover",
    "ignores-difficult-terrain",
    "ignores-disengage",  # a foe who has taken that action still provokes it
    "ignores-natural-terrain",  # that of the map, and not that of spells
    "incorporeal",
    "independent",  # as a mount, it keeps its own turn
    "lingers",  # at 0 hit points it is stable, where other monsters die
    "needs-no-air",
    "near-sighted",  # it sees nothing beyond 5 feet
    "never-surprised",
    "no-healing",
    "no-long-rest",  # a long rest does it no good
    "no-provoke",
    "no-rest",  # a rest does it no good
    "no-short-rest",  # a short rest does it no good
    "no-slots-back",  # no rest restores its spell slots
    "no-teleport",
    "no-stabilizing",
    "no-temp-hp",
    "oblivious",  # it sees nothing of what is around it
    "outlined",  # being invisible does not hide it
    "reads-any-scroll",  # whatever its class
    "ritual-caster",  # whatever its class
    "scalds",  # being under water is no defence against its fire
    "self-stabilizing",  # as its turn begins
    "silent",  # it makes no sound
    "slips-past-larger",
    "unburdened",  # heavy armour does not slow it
    "unhindered",  # magic does not lower its speed
    "walks-on-water",
    "yields-space",  # anyone may move into its space, and stop there
]


@settings
class Quality(Word):
    shorthand = "is"
    is_: tuple[Name, ...]

    def qualities(self, s: Situation, me: Creature) -> Iterable[str]:
        return self.is_ if self.holds(s, me) else ()
