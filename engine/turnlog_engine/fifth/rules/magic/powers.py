"""What spells and actions have in common: their costs, and their taking effect."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from turnlog_engine.fifth.battlefield import grid, presence
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.listening import Moment
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.attacks import weapons
from turnlog_engine.fifth.rules.basics import amounts, operations
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.economy import economy, resources
from turnlog_engine.fifth.rules.effects import effects, filters, wards
from turnlog_engine.fifth.rules.magic import aiming, foiling, placements
from turnlog_engine.fifth.rules.magic.requests import CastRequest, UseRequest
from turnlog_engine.fifth.rules.senses import sight
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.base import Refusal

_COSTS = ("action", "bonus", "reaction", "free")


def prepare(
    s: Situation, use: PowerUse, verb: CastRequest | UseRequest, moment: Moment | None
) -> list[Refusal]:
    """Finish a run from what was declared, and let its user's features adjust it."""
    me, power = s[use.who], use.power
    use.targets, use.point, use.weapon = verb.targets, verb.point, verb.with_
    use.called, use.cover, use.moment = verb.roll, verb.cover, moment
    use.two_handed, use.knocks_out = verb.two_handed, verb.knock_out
    use.time = power.time if power.time in _COSTS else "action"
    use.tags |= {f"source:{use.source}", *(("area",) if power.area else ())}
    use.choice, use.chose = _choice(s, use, power, verb.choice), verb.choice is not None
    use.written_choice = verb.choice
    use.path, use.point = verb.path, verb.point or next(iter(verb.path), None)
    aiming.shape(use)
    for id_, cost in power.spends.items():
        use.spends[id_] = amounts.number(cost, me, use.values)
    if power.dc:
        use.values["dc"] = amounts.number(power.dc, me, use.values)
    for hook in s.hooks(me, Feature.prepare_use):
        hook(s, me, use)
    refusals = _opt_in(s, use, verb.using) if verb.using else []
    if use.choice == forms.TRUE_FORM and use.choice not in power.choices:
        refusals.append(forms.way_back(s, me, use.source))
        use.choice = _choice(s, use, power, None)
    if verb.choice is not None and use.choice is None:
        refusals.append(refuse("not-available", "no-choice", what=use.source))
    if power.creature and verb.with_ and verb.choice is None:
        refusals.append(refuse("not-available", "creature-by-choice", what=use.source))
    if verb.knock_out and not _strikes_in_melee(power.do):
        refusals.append(refuse("not-available", "no-melee-attack", what=use.source))
    return refusals + use.refusals


def _opt_in(s: Situation, use: PowerUse, using: tuple[str, ...]) -> list[Refusal]:
    """Some of what it is `using` may be for the weapon attacks that it makes."""
    me = s[use.who]
    of_attacks = weapons.optional(s, me, "attack") if aiming.wields(use.power) else {}
    use.attack_using = tuple(name for name in using if name in of_attacks)
    own = tuple(name for name in using if name not in of_attacks)
    return list(weapons.opt_in(s, me, use, own, "cast"))


def time_objections(s: Situation, use: PowerUse, on: str) -> Iterator[Refusal]:
    me = s[use.who]
    if use.power.trigger and use.moment is None:
        if s.turn.who != me.id:
            yield refuse("not-your-turn", "is-an-answer", who=me.id, what=use.source)
        yield refuse("not-offered", "is-an-answer", who=me.id, what=use.source)
    if use.time != "free" or use.moment is None:
        yield from economy.objections(s, me, use.time, on)
    elif me.dead:
        yield refuse("incapacitated", who=me.id)


def cost_objections(s: Situation, use: PowerUse) -> Iterator[Refusal]:
    me, power = s[use.who], use.power
    yield from resources.objections(s, me, use.spends)
    if power.magical and me.kit.suppressed:
        yield refuse("not-available", "magic-fails", who=me.id, what=use.source)
    if power.once_per_turn:
        yield from economy.once_objections(s, me, use.source)
    if power.needs:
        asker = filters.Asker(s, me, use.effect, use.values)
        yield from filters.objections(power.needs, me, asker, use.source, "not-available")


def aim_objections(s: Situation, use: PowerUse) -> Iterator[Refusal]:
    for who in use.targets or ():
        if not presence.is_creature(s[who]) and who != use.who and not _works_on_objects(use):
            yield refuse("invalid-target", "no-creature", who=who, what=use.source)
    yield from aiming.objections(s, use)
    for operation in chosen_operations(s, use):
        yield from operation.objections(s, use)


def chosen_operations(s: Situation, use: PowerUse) -> list[Any]:
    return [each for each in s.book.operations(use.power.do) if each.choice in (None, use.choice)]


def objections_by_aim(
    s: Situation, use: PowerUse, key: str, values: Sequence[Any]
) -> list[list[Refusal]]:
    """`aim_objections`, with each of these values for its `targets` or its `point`."""
    if key == "point":
        found = aiming.objections_by_point(s, use, values)
    else:
        lone = [e[0] for e in values if len(e) == 1 and presence.is_creature(s[e[0]])]
        found = aiming.objections_by_target(s, use, lone) if len(lone) == len(values) else None
    declared, operations, each_way = getattr(use, key), chosen_operations(s, use), found or []
    for n, value in enumerate(values):
        setattr(use, key, value)
        if found is None:
            each_way.append([*aim_objections(s, use)])
        else:
            for operation in operations:
                each_way[n] += operation.objections(s, use)
    setattr(use, key, declared)
    return each_way


def pay(t: Table, use: PowerUse) -> None:
    """All but its time."""
    resources.spend(t, use.who, use.spends)
    if use.power.once_per_turn:
        economy.pay(t, use.who, "once", use.source)


def resolve(t: Table, use: PowerUse) -> None:
    if use.targets:
        # The casting itself may have ended the spell that made one of them.
        use.targets = tuple(who for who in use.targets if who in t.state.creatures)
    do, futile = use.power.do, False
    if attempt := t.attempt(use.who):
        futile = bool(attempt.unforeseen) and foiling.foil(t.state, use, attempt.unforeseen)
        if futile:
            do = tuple(each for each in do if t.state.book.operation(each).feigns)
        else:
            placements.place(t.state, attempt.known, use)
    targets = aiming.settle(t.state, use)
    if len(set(targets)) == 1 and not use.power.area:
        use.tags.add("lone")
    if use.point or (targets and aiming.is_harmful(t.state, use)):
        toward = grid.nobody_at(use.point) if use.point else t.state[targets[0]]
        sight.turn_toward(t, use.who, toward)
    if use.power.concentration:
        effects.break_concentration(t, use.who, "new-concentration")
        t.emit(ev.ConcentrationBegan(use.who, use.source))
    with t.because(t.emit(ev.Unleashed(use.who, use.source, targets, use.squares))):
        for who in dict.fromkeys(targets):
            announce(t, moments.Targeted, use.who, who, use)
        targets = tuple(filter(None, (use.diverted.get(who, who) for who in targets)))
        past = wards.reached(t, use, tuple(who for who in targets if who not in use.foiled))
        reached = [who for who in targets if who in past or who in use.foiled]
        # An answer works on the moment, but only by way of the one whom it is aimed at.
        if reached or not (use.moment and use.targets):
            operations.perform(t, use, do, reached)
        if use.power.repeat and not use.targets:
            t.leave_to_gm(use.who, use.source, "not-all-aimed")
        if use.power.concentration:
            effects.release_if_idle(t, use.who, "nothing-held")
        if not futile:
            announce(t, moments.Acted, use.who, use.source, use)


def answered(use: PowerUse) -> PowerUse | None:
    """The spell or action that this one is an answer to."""
    if isinstance(use.moment, moments.CastingMoment | moments.TargetMoment | moments.Acted):
        return use.moment.use
    return None


def _works_on_objects(use: PowerUse) -> bool:
    power = use.power
    return bool(power.objects or power.area or (aiming.wields(power) and "spell" not in use.tags))


def edition_of(s: Situation, use: PowerUse) -> str:
    """That of the effects, summons and forms that it makes. Empty if it is the fight's."""
    own = s.edition_of(use.who, use.effect)
    if use.level is None:
        return own
    return s.book.of_edition(own).library.later_edition("spells", use.source) or own


def _choice(s: Situation, use: PowerUse, power: Power, written: str | None) -> str | None:
    library, known = s.book.library, power.choices
    if power.creature and written is not None:
        # One from another edition brings that edition's creatures.
        own = s.book.of_edition(edition_of(s, use)).library
        known = (*known, *dict.fromkeys([*library.ids("monsters"), *own.ids("monsters")]))
    if written == forms.TRUE_FORM and any("form" in each for each in power.do):
        # A lycanthrope's true form is one of those that it lists.
        return "humanoid" if "humanoid" in power.choices else written
    if written is not None and any("store" in each for each in power.do):
        known += tuple(library.ids("spells"))
    if written is not None and known:
        return library.names.choose(written, known, "choice")
    return power.creature or next(iter(known), None)


def _strikes_in_melee(do: object) -> bool:
    """Whether there is a melee attack among these operations, however deep."""
    if not isinstance(do, Mapping):
        return isinstance(do, tuple) and any(map(_strikes_in_melee, do))
    wielded = do.get("weapon_attack", do.get("weapon-attack", "ranged"))
    nested = (each for key, each in do.items() if key not in ("effect", "zone"))
    return do.get("attack") == "melee" or wielded != "ranged" or any(map(_strikes_in_melee, nested))
