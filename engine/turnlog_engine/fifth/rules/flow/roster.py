"""Coming into the fight, and leaving it."""

import contextlib
import itertools
from collections.abc import Iterable, Iterator, Mapping

import attrs

from turnlog_engine.fifth.battlefield import terrain
from turnlog_engine.fifth.formats import Description
from turnlog_engine.fifth.formats import newcomers as formats
from turnlog_engine.fifth.formats.newcomers import Newcomer
from turnlog_engine.fifth.hooks.edition import Rule
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.sheet import Sheet
from turnlog_engine.fifth.model.state import RIDING, Effect, Expiry
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.effects import auras, derived, effects
from turnlog_engine.fifth.rules.flow import carry_over, turns
from turnlog_engine.fifth.rules.harm import health
from turnlog_engine.fifth.rules.movement import breathing, holds, riding
from turnlog_engine.fifth.rules.rolls import ambush
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.fifth.sheets.building import build
from turnlog_events.data import FrozenDict
from turnlog_events.errors import BadInput
from turnlog_events.names import AS_WRITTEN, Spelling

MOST_COMBATANTS = formats.MOST_COMBATANTS


class Surprise(Rule):
    """What it costs to begin a fight surprised."""

    def befall(self, t: Table, who: str) -> None:
        raise NotImplementedError


def enter(t: Table, newcomers: Mapping[str, Newcomer], key: str) -> None:
    """Put them on the field, as yet with no place in the order. `key` is for errors."""
    present = list(t.state.creatures)
    newcomers = _with_sides_as_known(t.state, newcomers)
    if len(present) + len(newcomers) > MOST_COMBATANTS:
        raise BadInput(f"a fight is limited to {MOST_COMBATANTS} combatants", key)
    for who, given in newcomers.items():
        with _described_at(key, who):
            _bring(t, who, _saddled(t.state, who, newcomers), hides=given.hides)
    for who, given in newcomers.items():
        with _described_at(key, who):
            _mount(t, who, given)
    for who, given in newcomers.items():
        if given.carried and given.carried.beside:
            carry_over.find_square(t, who, given.carried.beside)
    crowd = len(newcomers) > sight.CROWD
    if crowd:
        sight.update(t)
    for who, given in newcomers.items():
        if not crowd:
            sight.update(t, who)
        with _described_at(key, who):
            _set_out(t, who, given)
    hidden = {who: given.hidden for who, given in newcomers.items() if given.hides}
    ambush.lie_in_wait(t, {who: None if n is True else n for who, n in hidden.items()}, present)
    ambush.look_about(t, newcomers)
    auras.update(t)


def admit(t: Table, who: str, sheet: Sheet, at: Cell | None) -> None:
    """One whose sheet is ready made, as yet with no place in the order."""
    with t.because(t.emit(ev.Joined(who, sheet.max_hp, sheet, at))):
        effects.settle(t, who)
        _set_out(t, who, Description())


def free_ids(s: Situation, kind: str, count: int, side: str) -> list[str]:
    """`wolf` for a lone one, if that is free; or else `wolf-1`, `wolf-2` and so on.

    Never one that another side has had, since a player's token may still name it.
    """
    numbered = (f"{kind}-{n}" for n in itertools.count(1))
    ids = itertools.chain([kind] if count == 1 else [], numbered)
    free = (id_ for id_ in ids if id_ not in s.creatures and s.departed.get(id_, side) == side)
    return list(itertools.islice(free, count))


def surprise(t: Table, who: str) -> None:
    if t.state.is_(t.state[who], "never-surprised"):
        t.emit(ev.Unaffected(who, "surprised", "never-surprised"))
    else:
        t.state.rule(Surprise).befall(t, who)


def line_up(t: Table, rolling: Iterable[str], given: Mapping[str, int]) -> None:
    """Initiative for these, with each controlled mount then beside its rider."""
    if rolling := list(rolling):
        turns.roll_initiative(t, rolling, given)
    pair_up(t)


def pair_up(t: Table) -> None:
    for saddle in t.state.saddles.values():
        riding.match_initiative(t, saddle.on)


def place_after(t: Table, newcomers: Iterable[str], other: str | None) -> None:
    """Give them their turns right after another's, or else last."""
    order = t.state.order
    place = order.index(other) + 1 if other else len(order)
    t.emit(ev.OrderSet((*order[:place], *newcomers, *order[place:])))


def leave(t: Table, who: str) -> None:
    # One who has not been noticed slips away unseen, though its invisibility ends first.
    cover = ambush.conceal(t, who) if t.state[who].lurking else None
    saddle = t.state.saddles.get(who)
    effects.break_concentration(t, who, "left")
    effects.end_all(t, lambda e: e != cover and _needs(t.state, e, who), "left")
    s = t.state
    if who not in s.present:
        return
    if s[who].sheet.thing:
        t.emit(ev.Left(who, thing=True))
        return
    _hand_on_timing(t, who)
    t.emit(ev.Left(who))
    if saddle:
        t.state.rule(holds.Saddle).part(t, saddle.on, "left")
    auras.update(t)
    if s.turn.who == who:
        turns.begin_next(t, s.order[s.order.index(who) + 1 :])


def _with_sides_as_known(s: Situation, newcomers: Mapping[str, Newcomer]) -> dict[str, Newcomer]:
    spelling = Spelling(("party", "foes", *(each.sheet.side for each in s.creatures.values())))
    return {
        who: attrs.evolve(each, side=spelling.of(each.side))
        if each.side and spelling.of(each.side) != each.side
        else each
        for who, each in newcomers.items()
    }


@contextlib.contextmanager
def _described_at(key: str, who: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise error.inside(key, who) from None


def _saddled(s: Situation, who: str, newcomers: Mapping[str, Newcomer]) -> Newcomer:
    """A rider starts where its mount does, and a mount with no square where its rider does."""
    given = newcomers[who]
    if given.independent and not given.riding:
        trait = FrozenDict({"quality": FrozenDict({"is": ("independent",)})})
        given = attrs.evolve(given, features=(*given.features, trait))
    mount = newcomers.get(given.riding or "") or s.creatures.get(given.riding or "")
    rider = next((each for each in newcomers.values() if each.riding == who), None)
    other = mount or (None if given.at else rider)
    return attrs.evolve(given, at=other.at, height=other.height) if other and other.at else given


def _mount(t: Table, who: str, given: Newcomer) -> None:
    if given.riding is None:
        return
    s = t.state
    try:
        mount = AS_WRITTEN.choose(given.riding, s.present, "combatant")
    except BadInput as error:
        raise error.inside("riding") from None
    if any(riding.unfit(s, s[who], s[mount])):
        raise BadInput("a mount is alive, larger than its rider, and has no other", "riding")
    riding.seat(t, who, mount, independent=given.independent)


def _bring(t: Table, who: str, given: Description, *, hides: bool) -> None:
    sheet, hp = build(who, given, t.state.book)
    hp = hp if given.carried is None or given.carried.hp is None else given.carried.hp
    floor = (
        0 if sheet.speeds.get("fly") else terrain.floor_under(t.state.board, given.at, sheet.span)
    )
    place = given.at, given.height or floor, given.facing
    with t.because(t.emit(ev.Joined(who, hp, sheet, *place, hides))):
        forms.alter(t, t.state[who])
        derived.refresh(t, who)
        if hides:
            ambush.conceal(t, who)


def _set_out(t: Table, who: str, given: Description) -> None:
    for hook in t.state.hooks(t.state[who], Feature.joined):
        hook(t, t.state[who])
    if given.carried:
        try:
            carry_over.unpack(t, who, given.carried)
        except BadInput as error:
            raise error.inside("carried") from None
    for condition in given.conditions:
        effects.impose(t, who, condition)
    if given.surprised:
        surprise(t, who)
    if not t.state[who].hp and t.state[who].status == "up":
        health.drop(t, who)
    breathing.update(t, who)


def _needs(s: Situation, effect: Effect, who: str) -> bool:
    """Its grapples go with it, and all that it bears but the areas that lie on the ground."""
    if effect.on == who:
        tied = any(each.needs_maker for each in s.book.features(effect))
        return tied or effect.zone is None or bool(effect.zone.radius)
    return effect.by == who and ("grappled" in effect.conditions or effect.name == RIDING)


def _hand_on_timing(t: Table, who: str) -> None:
    """What would have ended on its turn ends as the next one's begins."""
    order = t.state.order
    if who not in order:
        return
    place = order.index(who) + 1
    # Were it one whom nobody has noticed, the effect's bearer could tell that it is there.
    coming = range(place, place + len(order) - 1)
    place = next((n for n in coming if not t.state[order[n % len(order)]].lurking), place)
    heir, later = order[place % len(order)], place >= len(order)
    for effect in [each for creature in t.state.creatures.values() for each in creature.effects]:
        if effect.expires and effect.expires.who == who:
            moved = attrs.evolve(
                effect, expires=Expiry("start", heir, effect.expires.clock + later)
            )
            t.emit(ev.EffectBegan(moved.on, moved.name, moved.conditions, moved))
