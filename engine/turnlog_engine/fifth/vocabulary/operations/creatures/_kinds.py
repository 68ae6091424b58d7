"""Which stat blocks a summons or a change of form may name."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import Annotated, ClassVar

from attrs import frozen

from turnlog_engine.fifth.formats import Description
from turnlog_engine.fifth.formats.glossary import SIZES, CreatureType, Formula, Mode, Size
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.rules.magic.powers import edition_of
from turnlog_engine.fifth.sheets.building import build, challenge
from turnlog_engine.fifth.vocabulary.operations._operation import amount
from turnlog_events.shapes import Ref

_FRACTIONS = ("1/8", "1/4", "1/2")


@frozen
class Kind:
    """Every key that is given must hold."""

    shorthand: ClassVar[str] = "among"
    among: tuple[Annotated[str, Ref("monster")], ...] = ()
    types: tuple[CreatureType, ...] = ()
    not_types: tuple[CreatureType, ...] = ()
    cr: Formula | None = None
    """The highest challenge rating. 1/8, 1/4 and 1/2 are not rounded."""
    largest: Size | None = None
    without: tuple[Mode, ...] = ()
    count: Formula = "1"
    """How many may come. At 0, this kind is not open to its user."""

    def fits(self, s: Situation, use: PowerUse, sheet: Sheet) -> bool:
        return (
            (not self.among or sheet.monster in self.among)
            and (not self.types or sheet.type in self.types)
            and sheet.type not in self.not_types
            and (self.cr is None or challenge(sheet.cr) <= _rating(s, use, self.cr))
            and (self.largest is None or sheet.bulk <= SIZES.index(self.largest))
            and not any(sheet.speeds.get(mode) for mode in self.without)
        )


def stat_block(s: Situation, use: PowerUse, id_: str, block: Description | None = None) -> Sheet:
    return stat_block_in(s, edition_of(s, use), id_, block)


def stat_block_in(s: Situation, edition: str, id_: str, block: Description | None = None) -> Sheet:
    compiled = s.book.library.compiled
    if (key := (Sheet, id_, block, edition)) not in compiled:
        compiled[key], _ = build(id_, block or Description(monster=id_), s.book, edition)
    sheet: Sheet = compiled[key]
    return sheet


def chosen(s: Situation, use: PowerUse) -> Sheet | None:
    """The stat block that the step's `choice` names."""
    named = use.power.creature and use.choice and use.choice not in use.power.choices
    return stat_block(s, use, use.choice) if named and use.choice else None


def most(s: Situation, use: PowerUse, kinds: Iterable[Kind], sheet: Sheet) -> int:
    """How many of these creatures the kinds allow."""
    counts = (amount(s, use, kind.count).number for kind in kinds if kind.fits(s, use, sheet))
    return max(counts, default=0)


def fitting(s: Situation, use: PowerUse, kinds: Collection[Kind]) -> dict[str, str]:
    """With their challenge ratings. A fight's homebrew is left out, as it may be a secret."""
    library = s.book.of_edition(edition_of(s, use)).library.packed
    sheets = {id_: stat_block(s, use, id_) for id_ in library.ids("monsters")} if kinds else {}
    return {
        id_: str(challenge(each.cr)) for id_, each in sheets.items() if most(s, use, kinds, each)
    }


def _rating(s: Situation, use: PowerUse, text: str) -> Fraction:
    return Fraction(text) if text in _FRACTIONS else Fraction(amount(s, use, text).number)
