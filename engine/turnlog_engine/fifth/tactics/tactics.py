"""The tactics of 5e, as the kernel sees them."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import Creature, Kit
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.economy import slots
from turnlog_engine.fifth.tactics import answers, budget, inventory
from turnlog_engine.fifth.tactics.memory import Memory
from turnlog_engine.fifth.tactics.outlook import Outlook, is_up
from turnlog_engine.fifth.tactics.turn import Turn
from turnlog_engine.fifth.telling import coverage
from turnlog_engine.fifth.vocabulary.traits.movement.elsewhere import Elsewhere
from turnlog_engine.kernel.tactics import Fate, Keys, Tactics
from turnlog_events.base import Event
from turnlog_events.core import Offered
from turnlog_events.data import Data, FrozenDict

_BLANK = Memory()
_LIVELY = (ev.Moved, ev.Damaged, ev.DoorChanged)
_FURTHEST_NEWCOMER = 12


class FifthTactics(Tactics[Situation]):
    def acting(self, state: Situation) -> str | None:
        return None if state.turn.over else state.turn.who

    def passing(self, state: Situation, who: str) -> Keys:
        return {"by": who, "do": "end-turn"}

    def fates(self, state: Situation) -> Mapping[str, Fate]:
        return {e.id: _fate(state, e) for e in state.creatures.values() if not e.sheet.thing}

    def standing(self, state: Situation) -> set[str]:
        """One who is made to serve another side counts for that side."""
        return {each.kit.side for each in state.living() if _stands(state, each)}

    def step(
        self, known: Situation, who: str, memory: Any, refused: Collection[Keys]
    ) -> Keys | None:
        if known[who].incapacitated:
            return None
        return Turn(Outlook(known, who, memory or _BLANK)).step(refused)

    def answer(self, known: Situation, offer: Offered, memory: Any) -> Keys | None:
        return answers.answer(Outlook(known, offer.holder, memory or _BLANK), offer)

    def remember(self, memory: Any, event: Event) -> Any:
        return (memory or _BLANK).after(event)

    def opening(self, state: Situation) -> Iterator[Keys]:
        if state.board.fog:
            # Nobody explores, so those who have not met would never fight.
            yield {"map": {"fog": False}}
        if state.preparing:
            yield {"begin": "fight"}

    def drops(self, event: Event) -> str | None:
        return event.who if type(event) is ev.StatusSet and event.status != "up" else None

    def moves(self, event: Event) -> bool:
        return type(event) in _LIVELY

    def budget(self, state: Situation) -> Data | None:
        return budget.of(state)

    def is_placed(self, state: Situation) -> bool:
        return any(each.at for each in state.living())

    def left_to_gm(self, state: Situation) -> Iterator[tuple[str, str]]:
        for me in state.living():
            library, sheet = state.library(me), me.sheet
            named = (each if isinstance(each, str) else next(iter(each)) for each in sheet.features)
            own = {"features": [*named], "spells": sheet.spells, "items": sheet.items}
            for kind, ids in own.items():
                for id_ in (each for each in ids if each in library.ids(kind)):
                    entry = coverage.entry(library, kind, id_)
                    if entry.automated in ("part", "none"):
                        yield from ((id_, each) for each in entry.reminders)
            parts = (sheet.actions, sheet.traits, sheet.weapons)
            for id_, part in (pair for each in parts for pair in each.items()):
                yield from ((id_, each) for each in coverage.bearing_reminders(library, part))

    def unused(self, state: Situation, who: str) -> Iterator[str]:
        return inventory.unused(state, state[who])

    def means(self, state: Situation, who: str) -> Mapping[str, Collection[str]]:
        return inventory.means(state, state[who])

    def marks(self, step: Keys) -> list[str]:
        return inventory.marks(step)

    def newcomer(self, state: Situation, kind: str, taken: Collection[Data]) -> Data | None:
        library = state.book.library
        foes = [each for each in state.living() if not each.sheet.classes] or [*state.living()]
        monster = library.names.choose(kind, library.ids("monsters"), "monster")
        last = foes[-1]
        found = {"monster": monster, "side": "foes" if last.sheet.classes else last.sheet.side}
        if last.at is None:
            return FrozenDict(found)

        def stand_in(id_: str, at: Any) -> Creature:
            return Creature("", Kit(Sheet("", "", library.get("monsters", id_).size)), at=at)

        others = [*state.living(), *(stand_in(each["monster"], each["at"]) for each in taken)]
        filled = {cell for each in others for cell in grid.squares(each)}
        (x, y), far = last.at, _FURTHEST_NEWCOMER
        around = grid.footprint((x - far, y - far), 2 * far + 1)
        for at in sorted(around, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2):
            it = stand_in(monster, at)
            walled = grid.walls(state, "movement").stop(at, at, it.sheet.span)
            if filled.isdisjoint(grid.squares(it)) and not walled and grid.in_line(state, it, last):
                return FrozenDict(found | {"at": at})
        return None


def _stands(s: Situation, me: Creature) -> bool:
    """One whom a foe has sent to another plane for good is out of the fight."""
    if not (me.effects and s.is_(me, "absent")):
        return is_up(me)
    lasting = (e for e in me.effects if e.by != me.id and not (e.expires or e.held))
    sent = any(isinstance(each, Elsewhere) for e in lasting for each in s.book.features(e))
    return is_up(me) and not sent


def _fate(s: Situation, me: Creature) -> Fate:
    character = bool(forms.true_sheet(me).classes)
    return Fate(me.sheet.side, me.hp, _stands(s, me), me.dead, character, slots.left(me))
