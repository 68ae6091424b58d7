"""What a party takes from one fight into the next."""

from collections.abc import Collection, Iterator

from turnlog_engine.fifth.battlefield import room
from turnlog_engine.fifth.formats import Lingering, Wear
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.effect_state import EffectState
from turnlog_engine.fifth.model.state import Creature, Effect, Expiry, Kit
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.economy import resources
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.movement import breathing, movement
from turnlog_events.data import Data, FrozenDict
from turnlog_events.drafts import changed
from turnlog_events.errors import BadInput
from turnlog_events.names import unknown
from turnlog_events.shapes import read, write

_BOUND_TO_A_FOE = {"charmed", "frightened", "grappled", "restrained"}


def pack(s: Situation, me: Creature, party: Collection[str]) -> Data:
    """Its `Wear`, as a description has it. No time passes between the two fights."""
    lasting = [each for each in me.effects if not _is_fleeting(s, each)]
    kept = [each for each in lasting if _travels(each, party)]
    holding = any(each.on in party and _travels(each, party) for each in s.held_by(me.id))
    form = forms.current(me)
    pools = _pools(s, changed(me, kit=Kit(forms.true_sheet(me), tuple(kept))))
    lost = [*(each.name for each in lasting if each not in kept), *_summons(s, me, party)]
    wear = {
        "hp": me.hp if form is None or form.data.true_hp is None else form.data.true_hp,
        "temp_hp": me.temp_hp,
        "status": None if me.status == "up" else me.status,
        "failures": me.failures,
        "successes": me.successes,
        "spent": FrozenDict(
            {id_: min(n, pools[id_]) for id_, n in me.used.items() if id_ in pools}
        ),
        "concentration": me.concentration if holding else None,
        "effects": tuple(_lingering(s, each, party) for each in kept),
        "left_behind": tuple(dict.fromkeys(lost)),
        "beside": _fellow(s, me, party),
    }
    packed: Data = write(Wear(**wear))  # type: ignore[arg-type]
    return packed


def unpack(t: Table, who: str, wear: Wear) -> None:
    """Effects come back as they stood: what their beginning did is not done again."""
    if wear.concentration:
        t.emit(ev.ConcentrationBegan(who, wear.concentration))
    for each in wear.effects:
        effect = _effect(t.state, who, each)
        t.emit(ev.EffectBegan(who, effect.name, effect.conditions, effect))
    if wear.status not in (None, "up"):
        t.emit(ev.StatusSet(who, wear.status or "", "", wear.successes, wear.failures))
    effects.settle(t, who)
    if (me := t.state[who]).hp > me.max_hp:
        raise BadInput(f"hp is {me.hp}, which is more than its maximum, {me.max_hp}", "hp")
    if wear.temp_hp:
        t.emit(ev.TempHpSet(who, "carried", (), wear.temp_hp))
    for id_, count in wear.spent.items():
        _spend(t, who, id_, count)
    for name in wear.left_behind:
        t.leave_to_gm(who, name, "left-behind")


def companions(s: Situation, party: Collection[str]) -> dict[str, Data]:
    """Descriptions of those whom the party's features brought in, and who stay with it."""
    return {
        who: FrozenDict(
            {"monster": sheet.monster, "side": sheet.side}
            | ({"edition": sheet.edition} if sheet.edition else {})
        )
        for who, it in s.present.items()
        if (sheet := forms.true_sheet(it)).summoner in party and sheet.monster
        if who not in party and s.is_(it, "companion")
    }


def find_square(t: Table, who: str, beside: str) -> None:
    """Among those who have squares, one with none would be in everyone's reach."""
    s, me = t.state, t.state[who]
    placed = [each for each in s.living() if each.at]
    if me.at or me.dead or not placed:
        return
    me = s[me.kit.mount or who]
    fellows = [each for each in placed if each.sheet.side == me.sheet.side]
    fellow = min(fellows, key=lambda each: each.id != beside, default=None)
    at = room.nearest(s, me, fellow.at) if fellow and fellow.at else None
    if at:
        movement.shift(t, ev.Moved(me.id, at, "placed"))
    t.leave_to_gm(who, "carried", "placed-with-its-side" if at else "has-no-square")


def _fellow(s: Situation, me: Creature, party: Collection[str]) -> str:
    """Its rider or its mount, or one whose effect it bears, or else the party's first."""
    rider = s.saddles[me.id].on if me.id in s.saddles else ""
    bound = (rider, me.kit.mount, me.sheet.summoner, *(each.by for each in me.effects), *party)
    return next((who for who in bound if who in party and who != me.id), me.id)


def _summons(s: Situation, me: Creature, party: Collection[str]) -> Iterator[str]:
    """What it had summoned, each by the spell or feature that did it."""
    for it in s.living():
        if it.sheet.summoner == me.id and it.id not in party:
            made = (each.name for each in it.effects if each.by == me.id)
            yield next((name for name in made if name != "summoned"), it.sheet.named_for)


def _is_fleeting(s: Situation, effect: Effect) -> bool:
    """What an aura gives is given anew, and what lasts a turn is over."""
    end = effect.expires
    return effect.data.aura or bool(end and end.who and end.clock <= s.clock + 1)


def _travels(effect: Effect, party: Collection[str]) -> bool:
    if effect.data.span or effect.name in breathing.STAGES:
        return False
    if effect.zone or effect.data.true_form or effect.data.step or effect.data.escape is not None:
        return False
    foreign = effect.by and effect.by not in party
    return not (foreign and (effect.held or _BOUND_TO_A_FOE & set(effect.conditions)))


def _pools(s: Situation, me: Creature) -> dict[str, int]:
    dice = {f"d{sides}": count for sides, count in me.sheet.hit_dice.items()}
    return dice | {id_: pool.most for id_, pool in resources.of(s, me).items()}


def _lingering(s: Situation, effect: Effect, party: Collection[str]) -> Lingering:
    end = effect.expires
    return Lingering(
        effect.name,
        effect.by if effect.by in party else "",
        effect.conditions,  # type: ignore[arg-type]
        effect.traits,
        end.clock - s.clock if end and end.who else None,
        end.edge if end and not end.who else None,  # type: ignore[arg-type]
        effect.held,
        effect.level,
        effect.values,
        effect.data,
    )


def _effect(s: Situation, who: str, brought: Lingering) -> Effect:
    by = brought.by if brought.by in s.creatures else ""
    end = Expiry(brought.until) if brought.until else None
    if brought.rounds is not None:
        end = Expiry("start", by or who, max(s.clock, 1) + brought.rounds)
    id_ = max((each.id for each in s[who].effects), default=0) + 1
    facts = (brought.conditions, brought.traits, end, brought.held and bool(by), brought.level)
    return Effect(
        brought.name, who, by, id_, *facts, brought.values, read(EffectState, brought.data)
    )


def _spend(t: Table, who: str, id_: str, count: int) -> None:
    pools = _pools(t.state, t.state[who])
    if id_ not in pools:
        raise unknown(id_, pools, "resource").inside("spent", id_)
    if count > pools[id_]:
        raise BadInput(f"it has {pools[id_]} of these, and cannot have spent {count}", "spent", id_)
    if count:
        t.emit(ev.Used(who, id_, count, pools[id_]))
