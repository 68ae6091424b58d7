"""What the operations that make an effect have in common: how long it lasts."""

from typing import Annotated, ClassVar, Literal

from attrs import frozen

from turnlog_engine.fifth.formats import Spell, formula
from turnlog_engine.fifth.formats.glossary import Ability, Duration, Formula, Id
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Effect, Expiry
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.magic.powers import edition_of
from turnlog_engine.fifth.vocabulary.operations._operation import Operation, amount
from turnlog_events.base import total
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.records import Record
from turnlog_events.shapes import Ref

Until = Literal[
    "my-turn-start", "my-turn-end", "its-turn-start", "its-turn-end", "turn-end", "short-rest",
    "long-rest", "removed",
]  # fmt: skip


@frozen(eq=False, repr=False)
class Escape(Record):
    """An action and a check end it. By default the check is Athletics or Acrobatics."""

    shorthand: ClassVar[str] = "dc"
    dc: Formula = "dc"
    with_: tuple[Annotated[str, Ref("check")], ...] = ()
    """Of several, it uses its best."""


@frozen(kw_only=True, eq=False, repr=False)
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
        use: PowerUse,
        who: str,
        conditions: tuple[str, ...],
        traits: tuple[str | Data, ...],
    ) -> Effect:
        s, values = t.state, dict(use.values)
        for key, text in self.keeps.items():
            values[key] = total(amounts.roll(t, use.who, amount(s, use, text), use.source, who))
        if self.save_ends:
            traits += (FrozenDict({"save-ends": FrozenDict({"ability": self.save_ends})}),)
        data = EffectState(
            escape=amount(s, use, self.escape.dc).number if self.escape else None,
            escape_with=self.escape.with_ if self.escape else (),
            stacks=self.stacks,
            magical=use.power.magical,
            endures=self.endures,
            dismissible=self.dismissible,
            choice=use.choice or None,
            serves=s[use.who].kit.side if self.serves else "",
        )
        concentrated = use.power.concentration or bool(use.effect and use.effect.held)
        held = concentrated and self._is_tied() and bool(s[use.who].concentration)
        effect = Effect(
            self.name or use.source,
            who,
            use.who,
            conditions=conditions,
            traits=traits,
            expires=self._expiry(t, use, who),
            held=held,
            level=use.level,
            values=FrozenDict(values),
            data=data if use.level is None else data.plus(_of_spell(s, use)),
        )
        return effects.of_edition(effect, edition_of(s, use))

    def is_moot(self, s: Situation, use: PowerUse) -> bool:
        """Whether the concentration that would hold it was lost on the way."""
        return use.power.concentration and not s[use.who].concentration and self._is_tied()

    def _is_tied(self) -> bool:
        return self.until != "removed" and not self.outlasts

    def _expiry(self, t: Table, use: PowerUse, who: str) -> Expiry | None:
        s = t.state
        if self.until in ("short-rest", "long-rest"):
            return Expiry(self.until)
        if self.until == "turn-end":
            return effects.this_turn(s, who)
        if self.until == "removed":
            return None
        if self.until:
            whose, _, edge = self.until.split("-")
            return effects.next_turn(s, edge, use.who if whose == "my" else who)
        duration = self.lasts or use.power.duration
        if duration is None:
            return use.effect.expires if use.effect else None
        text, rounds = formula.split_duration(duration)
        units = total(amounts.roll(t, use.who, amount(s, use, text), use.source, who))
        return Expiry("start", use.who, s.clock + units * rounds)


def _of_spell(s: Situation, use: PowerUse) -> EffectState:
    """The ability that it is cast with; and the spell that lasts in it, which can be dispelled."""
    spell, parent = use.power, effects.as_it_is(s, use.effect)
    if not isinstance(spell, Spell):
        inherited = parent.data if parent else EffectState()
        return EffectState(ability=inherited.ability, spell=inherited.spell)
    lasts = spell.duration or spell.until_dispelled
    return EffectState(ability=use.ability, spell=use.source if lasts else "")
