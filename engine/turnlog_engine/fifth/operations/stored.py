"""`stored: true`: the spell that `store` has kept, if any, is cast at the target."""

import attrs

from turnlog_engine.fifth import events as ev
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.operations._operation import Operation
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import casting, filters, powers
from turnlog_engine.fifth.verbs.cast import CastSpell
from turnlog_events.records import frozen


@frozen(kw_only=True)
class Stored(Operation):
    """An area is centred on the target. It needs no concentration, and lasts its whole time."""

    stored: bool

    def apply(self, t: Table, run: Run, who: str) -> None:
        s = t.state
        if not self.stored or run.choice not in s.book.library.ids("spells") or not run.choice:
            return
        at = s[who].at if s.book.library.spell(run.choice).area else None
        targets = None if at else (who,)
        verb = CastSpell(by=run.who, cast=run.choice, slot=run.amount, point=at, targets=targets)
        kept, _ = casting.plan(s, verb)
        kept.power, kept.time = attrs.evolve(kept.power, concentration=False), ""
        if not at and (key := filters.unmet(kept.power.only, s[who], filters.Asker(s, s[run.who]))):
            t.emit(ev.Unaffected(who, kept.source, f"unmet-{key}"))
        else:
            powers.unleash(t, kept)
