"""Who sees whom, by walls, light and senses."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.board import Cell
from turnlog_engine.fifth.model.sheet import GONE
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.model.walls import centre
from turnlog_engine.fifth.rules.senses import exploring
from turnlog_engine.fifth.rules.senses.ground_sight import Eyes

T = TypeVar("T")
CROWD = 100
AVERTED = "averted-eyes"
_REVEALING = {"truesight", "see-invisible"}
_ETHEREAL_SIGHT = 60
_UNCANNY = frozenset(
    {
        "blinded",
        "invisible",
        "oblivious",
        "absent",
        "ethereal",
        "concealed",
        "near-sighted",
        "evades-darkvision",
        AVERTED,
        grid.UNDERGROUND,
    }
)
"""The conditions, qualities and effects for which more than walls and light decide sight."""
_SIGHTLESS = frozenset({"oblivious", "absent", "near-sighted", "eyeless"})
_UNLIT = ("dark", "magical-dark")
_COMMON_SENSES = {"darkvision", "tremorsense"}
_BRIGHTEST_FIRST = ("sunlight", "bright", "dim", "dark")


def update(t: Table, who: str | None = None) -> None:
    """Record what has come into sight or gone out of it, for one creature or for all."""
    for _, noticed in gathered(t.state, _changes(t.state, who)):
        t.emit(noticed)
    if t.state.board.fog:
        exploring.update(t, who, _eyes)


def _eyes(s: Situation, me: Creature) -> Eyes:
    def is_lit(cell: Cell) -> bool:
        return (_light_at(s, cell, me) if s.zones else s.board.light_at(cell)) not in _UNLIT

    def is_ahead(cell: Cell) -> bool:
        return _in_cone(me, grid.nobody_at(cell))

    blind = "blinded" in me.conditions or not _SIGHTLESS.isdisjoint(s.qualities(me))
    return Eyes(senses_of(s, me), blind, is_lit, is_ahead if s.book.options.facing else None)


def is_crowded(s: Situation) -> bool:
    return len(s.creatures) > CROWD


def gathered(s: Situation, changes: Iterable[tuple[T, ev.Noticed]]) -> list[tuple[T, ev.Noticed]]:
    """In a crowd, one event stands for all that are alike, or there would be one for each pair."""
    return _in_blocks(changes) if is_crowded(s) else list(changes)


def _in_blocks(changes: Iterable[tuple[T, ev.Noticed]]) -> list[tuple[T, ev.Noticed]]:
    rows: dict[tuple[T, str, str, str, int | None], list[str]] = {}
    for note, e in changes:
        rows.setdefault((note, e.who, e.knows, e.why, e.stealth), []).extend(e.all_others)
    blocks: dict[tuple[T, tuple[str, ...], str, str, int | None], list[str]] = {}
    for (note, who, knows, why, stealth), others in rows.items():
        blocks.setdefault((note, tuple(others), knows, why, stealth), []).append(who)
    return [
        (note, ev.Noticed(who[0], others[0], knows, why, stealth, tuple(who[1:]), others[1:]))
        for (note, others, knows, why, stealth), who in blocks.items()
    ]


def _changes(s: Situation, who: str | None) -> Iterator[tuple[None, ev.Noticed]]:
    survey, crowded = _Survey(s), is_crowded(s)
    # A wall is found by touch, so nobody loses sight of one.
    everyone = [e for e in s.creatures.values() if e.kit.sheet.thing not in (grid.SECTION, GONE)]
    that_one = [each for each in everyone if each.id == who]
    for me in s.living():
        news = survey.news(me, everyone if who is None or who == me.id else that_one)
        for why, others in _by_cause(news) if crowded else news:
            knows = "located" if why else "seen"
            yield None, ev.Noticed(me.id, others[0], knows, why or "in-sight", others=others[1:])


def _by_cause(news: list[tuple[str, tuple[str, ...]]]) -> list[tuple[str, tuple[str, ...]]]:
    alike: dict[str, list[str]] = {}
    for why, others in news:
        alike.setdefault(why, []).extend(others)
    return [(why, tuple(others)) for why, others in alike.items()]


class _Survey:
    """`obstacle`, for many pairs of one state. Between most, only walls and the dark can come."""

    def __init__(self, s: Situation) -> None:
        self._s = s
        self._lit, self._common, changeable = _outlook(s)
        for who in changeable:
            if not _UNCANNY.isdisjoint(s.qualities(s.creatures[who])):
                self._common -= {who}
        self._walls = grid.walls(s, "sight") or None
        self._lights: dict[str, str] = {}

    def news(self, me: Creature, others: list[Creature]) -> list[tuple[str, tuple[str, ...]]]:
        """Each that it has come to see, or has ceased to, after the obstacle if there is one."""
        s, walls = self._s, self._walls
        found: list[tuple[str, tuple[str, ...]]] = []
        common = self._common if me.id in self._common and me.aware else ()
        for other in others:
            if other is me:
                continue
            if other.id not in common:
                why = obstacle(s, me, other)
            elif (
                # The first squares of their spaces nearly always tell.
                walls is not None
                and me.at
                and other.at
                and walls.part(me.at, other.at)
                and (me.kit.span == other.kit.span == 1 or not grid.has_open_line(walls, me, other))
            ):
                why = "wall"
            elif not self._lit and (light := self._light_on(other)) in _UNLIT:
                feet = light == "dark" and me.kit.sheet.senses.get("darkvision")
                why = "" if feet and grid.within(s, me, other, feet) else "darkness"
            else:
                why = ""
            if bool(why) != (other.id in me.unseen):
                found.append((why, (other.id,)))
        return found

    def _light_on(self, other: Creature) -> str:
        if other.id not in self._lights:
            self._lights[other.id] = light_on(self._s, other)
        return self._lights[other.id]


def _outlook(s: Situation) -> tuple[bool, frozenset[str], list[str]]:
    """Whether all is lit; who is common; and those of them whom a quality may yet make uncanny."""
    found: tuple[bool, frozenset[str], list[str]] | None = s.memo.get(_outlook)
    if found:
        return found
    zones = [each.zone for each in s.zones if each.zone]
    lit = not (s.board.light in _UNLIT or s.board.lights or [e for e in zones if e.light])
    murky = [e for e in zones if e.obscured or e.blocks or e.light == "magical-dark"]
    everyone = () if murky or s.book.options.facing else s.creatures.values()
    common = [each for each in everyone if each.kit.memo.get(_is_common) or _is_common(s, each)]
    changeable = [each.id for each in common if each.kit.memo["qualities"]]
    found = s.memo[_outlook] = lit, frozenset([each.id for each in common]), changeable
    return found


def _is_common(s: Situation, me: Creature) -> bool:
    """Whether it sees, and is seen, by nothing but light and darkvision, its qualities aside."""
    index, named = s.book.index(me.kit), {*me.conditions, *[each.name for each in me.effects]}
    special = Feature.senses in index or Feature.eyes in index or named & _UNCANNY
    found = index[_is_common] = not special and me.sheet.senses.keys() <= _COMMON_SENSES
    return found


def obstacle(s: Situation, me: Creature, other: Creature) -> str:
    """What keeps it from seeing the other. Empty if nothing does.

    A new kind of obstacle has to be known to `_Survey` too, as a thing that is not common.
    """
    if not me.aware or (me.effects and s.is_(me, "oblivious")):
        return "unaware"
    why = _own_obstacle(s, me, other)
    if why and me.effects:
        eyes = (eye for hook in s.hooks(me, Feature.eyes) for eye in hook(s, me))
        if any(eye.aware and not _own_obstacle(s, eye, other) for eye in eyes):
            return ""
    return why


def _own_obstacle(s: Situation, me: Creature, other: Creature) -> str:
    if not grid.in_line(s, me, other, "sight"):
        return grid.UNDERGROUND if grid.parted_by_earth(s, me, other) else "wall"
    has = senses_reaching(s, me, other)
    if (me.effects or other.effects) and _on_other_planes(s, me, other, has):
        return "another-plane"
    if "blindsight" in has:
        return ""
    if "blinded" in me.conditions:
        return "blinded"
    if me.effects and s.is_(me, "near-sighted") and not grid.near(s, me, other):
        return "near-sighted"
    if "blindsight" in me.sheet.senses and s.is_(me, "eyeless"):
        return "eyeless"
    if me.effects and any((e.name, e.by) == (AVERTED, other.id) for e in me.effects):
        return AVERTED
    if s.book.options.facing and not _in_cone(me, other):
        return "facing"
    if "invisible" in other.conditions and not has & _REVEALING and not _shows(s, me, other):
        return "invisible"
    if other.effects and other.hostile(me) and other.effect("concealed"):
        return "concealed"
    return _gloom(s, me, other, has)


def _shows(s: Situation, me: Creature, other: Creature) -> bool:
    """Whether being invisible does the other no good, against anyone or against this one."""
    return s.is_(other, "outlined") or s.is_(other, f"outlined-for {me.id}")


def senses_reaching(s: Situation, me: Creature, other: Creature) -> set[str]:
    senses = senses_of(s, me)
    gap = (grid.distance(s, me, other) or 0) if senses else 0
    return {sense for sense, feet in senses.items() if feet and gap <= feet}


def senses_of(s: Situation, me: Creature) -> dict[str, int]:
    senses = dict(me.sheet.senses)
    for hook in s.hooks(me, Feature.senses):
        hook(s, me, senses)
    return senses


def light_on(s: Situation, me: Creature) -> str:
    """The best light on any of its squares."""
    cells: list[Cell | None] = [*grid.squares(me)] or [None]
    lights = {_light_at(s, cell, me) for cell in cells}
    return next((light for light in _BRIGHTEST_FIRST if light in lights), "magical-dark")


def is_dim_for(s: Situation, me: Creature) -> bool:
    light, has = light_on(s, me), senses_reaching(s, me, me)
    if has & {"truesight", "blindsight"} or (light != "dim" and "devils-sight" in has):
        return False
    return light == ("dark" if "darkvision" in has else "dim")


def sees_nothing(s: Situation, me: Creature) -> bool:
    """Whether it stands in a dark that none of its senses pierce, with no light to look at."""
    light, has = light_on(s, me), senses_reaching(s, me, me)
    if s.board.lights or s.board.lamps or any(each.zone and each.zone.sheds for each in s.zones):
        return False
    if has & {"truesight", "blindsight", "devils-sight"}:
        return False
    return light == "magical-dark" or (light == "dark" and "darkvision" not in has)


def turn_toward(t: Table, who: str, other: Creature) -> None:
    me = t.state[who]
    if t.state.book.options.facing and me.at and other.at:
        face(t, who, grid.heading(grid.middle(me), grid.middle(other)))


def face(t: Table, who: str, facing: str | None) -> None:
    if facing and facing != t.state[who].facing:
        with t.because(t.emit(ev.Faced(who, facing))):
            update(t, who)


def _on_other_planes(s: Situation, me: Creature, other: Creature, has: set[str]) -> bool:
    if s.is_(me, "absent") or s.is_(other, "absent"):
        return True
    if s.is_(me, "ethereal"):
        return not grid.within(s, me, other, _ETHEREAL_SIGHT)
    return s.is_(other, "ethereal") and not has & _REVEALING


def _gloom(s: Situation, me: Creature, other: Creature, has: set[str]) -> str:
    pierces = bool(has & {"truesight", "devils-sight"})
    at_home = False
    for effect in s.zones:
        zone = effect.zone
        dark = zone and zone.light == "magical-dark" and not pierces
        if dark and effect.by == me.id and s.is_(me, "sees-in-own-darkness"):
            at_home, dark = grid.in_zone(s, effect, other), False
        opaque = dark or (zone and zone.obscured)
        if (opaque and _between(s, effect, me, other)) or _is_curtain(s, effect, me, other):
            return "obscured"
    if pierces or at_home or (s.board.light == "bright" and not s.board.lights and not s.zones):
        return ""
    light = light_on(s, other)
    evades = light == "dark" and ("darkvision" not in has or s.is_(other, "evades-darkvision"))
    unlit = light == "magical-dark" or evades
    return "darkness" if unlit else ""


def _between(s: Situation, effect: Effect, me: Creature, other: Creature) -> bool:
    """Whether every open line between them passes through the zone."""
    if me.at is None or other.at is None:
        return grid.in_zone(s, effect, me) or grid.in_zone(s, effect, other)
    top = effect.zone.top if effect.zone else None
    if top is not None and min(me.height, other.height) >= top:
        return False
    lines = grid.open_lines(s, me, other, "sight")
    return all(grid.passes_through(s, effect, *line) for line in lines)


def _is_curtain(s: Situation, effect: Effect, me: Creature, other: Creature) -> bool:
    """An opaque wall that has squares of its own, or a dome that is opaque from outside."""
    zone = effect.zone
    if zone and "looking-in" in zone.blocks:
        return grid.in_zone(s, effect, other) and not grid.in_zone(s, effect, me)
    return bool(zone and "looking-through" in zone.blocks and grid.screened(s, effect, me, other))


def glow(s: Situation, effect: Effect, cell: Cell | None) -> str | None:
    """The light that a zone sheds on a square. Without positions, it reaches everyone."""
    zone = effect.zone
    if zone is None or zone.sheds is None:
        return None
    bright, dim = zone.sheds
    cells: Sequence[Cell | None]
    cells = zone.squares if zone.area is None else [end for end, _ in zone.walls] or [zone.at]
    lamps = [grid.nobody_at(each) for each in cells if each] or [s[effect.on]]
    if cell is None or lamps[0].at is None:
        return "bright" if bright else "dim"
    if grid.is_suppressed(s, effect, cell):
        return None
    spot = grid.nobody_at(cell, lamps[0].height)
    lamps = [e for e in lamps if e.at and not grid.is_suppressed(s, effect, e.at)]
    near = (each for each in lamps if grid.within(s, each, spot, bright + dim))
    gaps = [
        grid.distance(s, each, spot) or 0 for each in near if grid.in_line(s, each, spot, "sight")
    ]
    return ("bright" if bright and min(gaps) <= bright else "dim") if gaps else None


def _light_at(s: Situation, cell: Cell | None, me: Creature) -> str:
    ambient = s.board.light_at(cell) if cell else s.board.light
    lights: set[str | None] = set()
    roofed = False
    for effect in s.zones:
        lit = effect.zone and effect.zone.light
        if lit and (
            grid.covers(s, effect, cell, me.height) if cell else grid.in_zone(s, effect, me)
        ):
            # Under a roof that is opaque, it takes the place of the light outside.
            roofed |= bool(effect.zone and "looking-in" in effect.zone.blocks)
            lights.add(lit)
        shed = glow(s, effect, cell)
        lights.add("sunlight" if shed and effect.zone and effect.zone.kind == "sunlight" else shed)
    lights.add(None if roofed else ambient)
    return next(light for light in ("magical-dark", *_BRIGHTEST_FIRST) if light in lights)


def _in_cone(me: Creature, other: Creature) -> bool:
    """The 90 degrees around its facing, edges included."""
    if me.facing is None or me.at is None or other.at is None:
        return True
    (x, y), (ahead_x, ahead_y) = grid.middle(me), grid.HEADINGS[me.facing]
    offsets = ((to_x - x, to_y - y) for to_x, to_y in map(centre, grid.squares(other)))
    return any(
        dx * ahead_x + dy * ahead_y >= abs(dx * ahead_y - dy * ahead_x) for dx, dy in offsets
    )
