"""What the traits that reward surprise have in common."""

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table, settings
from turnlog_engine.fifth.features.vocabulary._word import Word
from turnlog_engine.fifth.records import Moment
from turnlog_engine.fifth.state import Creature, State


@settings
class Ambush(Word):
    """Surprise passes with its victim's turn, so it notes who was surprised as the fight opens."""

    moments = ("turn-start",)

    def notice(self, t: Table, me: Creature, moment: Moment) -> None:
        for other in t.state.living() if t.state.round == 1 else ():
            if other.effect("surprised") and _mark(other.id) not in t.state[me.id].marks:
                t.emit(ev.Marked(me.id, _mark(other.id)))

    def has_surprised(self, s: State, me: Creature, who: str) -> bool:
        other = s.creatures.get(who)
        caught = other is not None and (other.effect("surprised") or _mark(who) in me.marks)
        return s.round == 1 and bool(caught)


def _mark(who: str) -> str:
    return f"surprised {who}"
