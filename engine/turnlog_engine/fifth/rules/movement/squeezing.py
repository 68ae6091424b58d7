"""Being in a space that is made for one a size smaller."""

from turnlog_engine.fifth.battlefield.paths import Ground
from turnlog_engine.fifth.hooks.situation import Table
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import SQUEEZING, Effect
from turnlog_engine.fifth.rules.effects import effects


def update(t: Table, who: str, *, may_begin: bool = True) -> None:
    s, me = t.state, t.state[who]
    held = me.effect(SQUEEZING)
    if not held and (me.sheet.span == 1 or not may_begin):
        return
    tight = me.at is not None and not me.kit.mount and Ground(s, me, only=me.at).squeezes_at(me.at)
    span = me.sheet.span - 1 if tight else 0
    if held and held.data.span != span:
        effects.end(t, held, "moved")
    if span and not t.state[who].effect(SQUEEZING):
        effects.begin(t, Effect(SQUEEZING, who, traits=(SQUEEZING,), data=EffectState(span=span)))
