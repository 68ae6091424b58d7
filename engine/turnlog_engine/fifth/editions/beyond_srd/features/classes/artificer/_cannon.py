"""Where an artillerist's cannons are, and doing things from there."""

import attrs

from turnlog_engine.fifth.battlefield import cover, grid
from turnlog_engine.fifth.formats import Power
from turnlog_engine.fifth.hooks.records import PowerUse
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.rules.magic import aiming, powers
from turnlog_engine.kernel.ruleset import refuse
from turnlog_events.drafts import changed

CANNON = "eldritch-cannon"
_COMMAND_FEET = 60


def cannons(me: Creature) -> list[Effect]:
    return [each for each in me.kit.active if each.name == CANNON]


def post_of(me: Creature, cannon: Effect) -> Creature:
    """Its maker, as if it stood where the cannon does. One that is carried is with its maker."""
    placed = cannon.zone and cannon.zone.at
    return changed(me, at=placed, height=0) if placed and me.at else me


def chosen(s: Situation, me: Creature, use: PowerUse) -> Effect:
    """The step's `amount` says which. Left out, it is the first that has not yet done this."""
    mine = cannons(me)
    fresh = [e for e in mine if not s.turn.count(me.id, "once", f"{use.source} {e.id}")]
    cannon = mine[min(use.amount, len(mine)) - 1] if use.amount else (fresh or mine)[0]
    if cannon not in fresh:
        use.refusals.append(refuse("once-per-turn", who=me.id, what=use.source))
    if (gap := grid.distance(s, me, post_of(me, cannon)) or 0) > _COMMAND_FEET:
        use.refusals.append(
            refuse("out-of-range", what=use.source, distance=gap, most=_COMMAND_FEET)
        )
    use.effect, use.values = cannon, use.values | cannon.values
    return cannon


def aim_from(s: Situation, post: Creature, use: PowerUse, shot: Power) -> None:
    """Judge the aim from the cannon's place, and leave in `use` just those whom it reaches."""
    there = changed(s, creatures=s.creatures.set(post.id, post))
    trial = attrs.evolve(use, power=shot, refusals=[])
    refusals = list(powers.aim_objections(there, trial))
    use.refusals += refusals
    use.targets, use.point = () if refusals else aiming.settle(there, trial), None
    if post.at != s[post.id].at and len(use.targets) == 1:
        use.cover = use.cover or cover.between(there, post, s[use.targets[0]]) or "none"
    anywhere = {"range": "sight", "remote": True, "targets": "1000", "objects": True}
    use.power = attrs.evolve(use.power, do=shot.do, **anywhere)  # type: ignore[arg-type]
    use.tags |= {"area"} if shot.area else set()
