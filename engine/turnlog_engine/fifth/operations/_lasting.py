"""What the operations that make an effect have in common: how long it lasts."""

from typing import Annotated, Any, ClassVar, Literal

from turnlog_engine.fifth import formula
from turnlog_engine.fifth.feature import Table
from turnlog_engine.fifth.formats import Spell
from turnlog_engine.fifth.glossary import (
    Ability,
    Duration,
    Formula,
    Id,
)
from turnlog_engine.fifth.operations._operation import Operation, amount
from turnlog_engine.fifth.records import Run
from turnlog_engine.fifth.rules import (
    amounts,
    effects,
)
from turnlog_engine.fifth.state import Effect, Expiry, State
from turnlog_events.base import total
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.records import frozen
from turnlog_events.shapes import Ref

Until = Literal[
    "my-turn-start", "my-turn-end", "its-turn-start", "its-turn-end", "turn-end", "short-rest",
    "long-rest", "removed",
]  # fmt: skip


@frozen
class Escape:
    """An action and a check end it. By default the check is Athletics or Acrobatics."""

    shorthand: ClassVar[str] = "dc"
    dc: Formula = "dc"
    with_: tuple[Annotated[str, Ref("check")], ...] = ()
    """Of several, it uses its best."""


@frozen(kw_only=True)
class Lasting(Operation):
    """By default it lasts as long as its power, or as the effect that made it."""

    name: Id | None = None
    lasts: Duration | None = None
    until: Until | None = None
    """`my-turn-end` is the end of its maker's next turn; `turn-end`, of the turn under way."""
    save_ends: Ability | None = None
    escape: Escape | None = None
    stacks: bool = False
    """Whether it adds to an earlier one like it, which it would otherwise renew."""
    outlasts: bool = False
    """Whether it goes on when the concentration on its spell ends."""
    dismissible: bool = False
    """Whether its maker can take an action to `dismiss` it."""
    endures: bool = False
    """Whether it becomes permanent if it lasts its whole time."""
    serves: bool = False
    """Whether its bearer fights on its maker's side meanwhile."""
    keeps: FrozenDict[Literal["amount"], Formula] = EMPTY
    """Rolled now, for its traits to use."""

    def effect_on(
        self,
        t: Table,
        run: Run,
        who: str,
        conditions: tuple[str, ...],
        traits: tuple[str | Data, ...],
    ) -> Effect:
        s, values, data = t.state, dict(run.values), dict[str, Any]()
        for key, text in self.keeps.items():
            values[key] = total(amounts.roll(t, run.who, amount(s, run, text), run.source, who))
        if self.save_ends:
            traits += (FrozenDict({"save-ends": FrozenDict({"ability": self.save_ends})}),)
        if self.escape:
            data["escape"] = amount(s, run, self.escape.dc).number
            data["escape_with"] = self.escape.with_
        if self.stacks:
            data["stacks"] = True
        if run.power.magical:
            data["magical"] = True
        data |= {key: True for key in ("endures", "dismissible") if getattr(self, key)}
        if run.choice:
            data["choice"] = run.choice
        if self.serves:
            data["serves"] = s[run.who].kit.side
        if run.level is not None:
            data |= _of_spell(s, run)
        concentrated = run.power.concentration or bool(run.effect and run.effect.held)
        held = concentrated and self._is_tied() and bool(s[run.who].concentration)
        return Effect(
            self.name or run.source,
            who,
            run.who,
            conditions=conditions,
            traits=traits,
            expires=self._expiry(t, run, who),
            held=held,
            level=run.level,
            values=FrozenDict(values),
            data=FrozenDict(data),
        )

    def is_moot(self, s: State, run: Run) -> bool:
        """Whether the concentration that would hold it was lost on the way."""
        return run.power.concentration and not s[run.who].concentration and self._is_tied()

    def _is_tied(self) -> bool:
        return self.until != "removed" and not self.outlasts

    def _expiry(self, t: Table, run: Run, who: str) -> Expiry | None:
        s = t.state
        if self.until in ("short-rest", "long-rest"):
            return Expiry(self.until)
        if self.until == "turn-end":
            return Expiry("end", s.turn.who or who)
        if self.until == "removed":
            return None
        if self.until:
            whose, _, edge = self.until.split("-")
            return effects.next_turn(s, edge, run.who if whose == "my" else who)
        duration = self.lasts or run.power.duration
        if duration is None:
            return run.effect.expires if run.effect else None
        text, rounds = formula.split_duration(duration)
        units = total(amounts.roll(t, run.who, amount(s, run, text), run.source, who))
        return Expiry("start", run.who, s.clock + units * rounds)


def _of_spell(s: State, run: Run) -> dict[str, Any]:
    """The ability that it is cast with; and the spell that lasts in it, which can be dispelled."""
    spell, parent = run.power, effects.as_it_is(s, run.effect)
    if not isinstance(spell, Spell):
        return {k: v for k, v in parent.data.items() if k in ("ability", "spell")} if parent else {}
    lasts = spell.duration or spell.until_dispelled
    return {"ability": run.ability, **({"spell": run.source} if lasts else {})}
