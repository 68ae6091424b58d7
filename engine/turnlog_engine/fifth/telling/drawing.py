"""A 5e fight for the page: its map, its tokens, and what events leave on them."""

import contextlib
import functools
import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, get_args

import attrs

from turnlog_engine.fifth.battlefield import grid
from turnlog_engine.fifth.formats import glossary
from turnlog_engine.fifth.formats.formula import ROUNDS
from turnlog_engine.fifth.hooks.situation import Situation
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model import outlines, rows
from turnlog_engine.fifth.model.board import Board
from turnlog_engine.fifth.model.state import Creature, Effect
from turnlog_engine.fifth.model.walls import pierced
from turnlog_engine.fifth.rules.economy import resources, slots
from turnlog_engine.fifth.rules.movement import opportunity
from turnlog_engine.fifth.steps.attack import MakeAttack
from turnlog_engine.fifth.steps.cast import CastSpell
from turnlog_engine.fifth.steps.move import Move
from turnlog_engine.fifth.steps.use import Use
from turnlog_engine.fifth.telling import previews, views
from turnlog_engine.fifth.telling.explaining import circumstances
from turnlog_engine.fifth.telling.secrets.vantage import witnesses
from turnlog_engine.kernel.drawing import (
    Aim,
    Backdrop,
    Blank,
    Box,
    Die,
    Doorway,
    Drawing,
    Fact,
    Figure,
    Glow,
    Ground,
    Patch,
    Piece,
    Scene,
    Trace,
)
from turnlog_engine.kernel.options import Preview
from turnlog_engine.kernel.ruleset import Candidate, Entry, Ruleset, Verb
from turnlog_engine.kernel.words import Verbatim, Words
from turnlog_events.base import Event, Term
from turnlog_events.data import FrozenDict
from turnlog_events.errors import BadInput

_MINOR = (
    ev.MapSet, ev.Used, ev.Moved, ev.Faced, ev.Noticed, ev.ArmorClassSet, ev.SpeedSet, ev.MaxHpSet,
    ev.Unleashed, ev.Explored, ev.Charted,
)  # fmt: skip
_ONE_SUBJECT = {"leaving-reach": opportunity.NAME, "turned-aside": "sanctuary"}
_LEGENDARY = "legendary-actions"
_KNOWLEDGE = ("seen", "located", "unknown")
# A viewer's stream has no homebrew, and an old log may name content that is no longer installed.
_if_content_is_at_hand = functools.partial(contextlib.suppress, BadInput)


class FifthDrawing(Drawing[Situation]):
    tones = FrozenDict(
        dict.fromkeys(_MINOR, "minor")
        | dict.fromkeys((ev.AttackRolled, ev.SpellCast, ev.Countered), "deed")
        | dict.fromkeys((ev.Healed, ev.TempHpSet), "help")
        | {ev.TurnBegan: "heading", ev.Damaged: "harm"}
    )
    glimpses = (ev.Glimpsed, ev.Charted)
    last_step = FrozenDict({"do": "end-turn"})
    manners = ("as", "thrown", "two_handed", "using")

    def __init__(self, ruleset: Ruleset[Situation], words: Words) -> None:
        super().__init__(ruleset, words)
        self._drawn: tuple[Board | None, Ground] = (None, Ground())
        self._latest: dict[tuple[str, bool], tuple[Creature, tuple[Fact, ...]]] = {}

    def scene(self, state: Situation) -> Scene:
        order = dict.fromkeys((*state.order, *state.present))
        fooled: dict[str, list[str]] = {}
        for each in state.living():
            for other in each.unseen:
                if each.knows(other) == "unknown":
                    fooled.setdefault(other, []).append(each.id)
        figures = {who: self._figure(state, state[who], fooled.get(who, [])) for who in order}
        acting = tuple(filter(None, [state.turn.who]))
        board = state.board
        if opened := grid.passages(state):
            board = attrs.evolve(board, walls=tuple(pierced(board.walls, opened)))
        return Scene(figures, acting, (), self._ground(board), tuple(self._zones(state)))

    def traces(self, event: Event, before: Situation) -> Iterator[Trace]:
        match event:
            case ev.Moved(to=to) if to and event.how not in ("placed", "grown"):
                if start := _box(before[event.who]):
                    yield Trace("path", event.who, boxes=(start, (*to, *start[2:])))
            case ev.AttackRolled():
                square = outlines.of_squares(filter(None, [event.square]))
                yield Trace("strike", event.who, tuple(filter(None, [event.target])), square)
            case ev.Unleashed() if event.squares:
                yield Trace("area", event.who, event.targets, outlines.of_squares(event.squares))
            case ev.Unleashed():
                yield Trace("strike", event.who, tuple(t for t in event.targets if t != event.who))
            case ev.Damaged():
                yield Trace("harm", event.who, text=f"−{event.total}")
            case ev.Healed():
                yield Trace("help", event.who, text=f"+{event.amount}")

    def dice(self, event: Event) -> Iterator[Die]:
        match event:
            case ev.AttackRolled(d20=d20) | ev.Checked(d20=d20) if d20.natural:
                others = list(d20.faces)
                if d20.natural in others:
                    others.remove(d20.natural)
                yield from (Die(20, face, False) for face in (*d20.replaced, *others))
                yield Die(20, d20.natural)
                yield from _dice(d20.terms)
            case ev.Damaged():
                yield from _dice(term for part in event.parts for term in part.terms)
            case ev.Healed() | ev.TempHpSet():
                yield from _dice(event.terms)

    def gm_candidates(self, state: Situation) -> Iterator[Candidate]:
        everyone, conditions = list(state.present), get_args(glossary.Condition)
        if state.preparing:
            yield Candidate({"begin": "fight"})
            yield Candidate({"initiative": "roll"})
            yield from (Candidate({}, {verb: everyone}) for verb in ("hide", "reveal", "surprise"))
        else:
            yield Candidate({}, {"turn": list(state.order)})
        yield from _map_candidates(state)
        yield Candidate({}, {"damage": everyone, "portions": ()})
        yield Candidate({}, {"heal": everyone, "amount": ()})
        if dead := [who for who in everyone if state[who].dead]:
            yield Candidate({"revive": True}, {"heal": dead, "amount": ()})
        yield Candidate({}, {"set": everyone, "hp": ()})
        yield Candidate({}, {"set": everyone, "temp_hp": ()})
        yield Candidate({}, {"condition": everyone, "add": conditions})
        yield Candidate({}, {"condition": everyone, "remove": conditions})
        yield Candidate({}, {"save": get_args(glossary.Ability), "by": everyone, "dc": ()})
        yield Candidate({}, {"map": [{"light": each} for each in get_args(glossary.Light)]})
        yield Candidate({}, {"rest": ("short", "long")})
        yield Candidate({}, {"leave": everyone})

    def rank(self, step: Mapping[str, Any]) -> int:
        """One blow that is not of a Multiattack forfeits the rest of it."""
        return 2 * (step.get("with") == "unarmed") - (step.get("as") == "multiattack")

    def blanks(self, state: Situation, verb: Verb[Situation]) -> Iterable[Blank]:
        match verb:
            case CastSpell() | Use():
                return previews.power_blanks(state, verb, self.words)
            case MakeAttack():
                return previews.attack_blanks()
            case Move():
                return previews.move_blanks(state, state[verb.by])
        return ()

    def about(self, state: Situation, verb: Verb[Situation]) -> str:
        return previews.about(state, verb, self.words) if isinstance(verb, CastSpell | Use) else ""

    def aim(self, preview: Preview) -> Aim:
        squares = preview.squares
        return Aim(outlines.of_squares(squares), preview.targets if squares else ())

    def order_subject(self, state: Situation, moment: str, answer: Mapping[str, Any]) -> str | None:
        if moment == "between-turns" and _LEGENDARY in resources.of(state, state[answer["by"]]):
            # A legendary action's answer may be the attack or the spell in it, and not its name.
            return _LEGENDARY
        return _ONE_SUBJECT.get(moment) or answer.get("use") or answer.get("cast")

    def piece(self, entry: Entry) -> Piece | None:
        match entry.kind:
            case "monsters":
                facts = {key: Verbatim(entry.data.get(key, "?")) for key in ("cr", "hp")}
                return Piece({"monster": entry.id}, self.words("drawing.cr", **facts))
            case "classes":
                return Piece({"classes": {entry.id: 1}})
            case "armor" | "races":
                return Piece({entry.kind.removesuffix("s"): entry.id})
            case "items" if "armor" in entry.data:
                *_, heaviest = entry.data["armor"].get("fits") or ["plate"]
                worn = {"item": heaviest, "enchantment": entry.id}
                return Piece({"armor": worn}, about=self.words.name(heaviest))
            case "items" if "shield" in entry.data:
                return Piece({"shield": entry.id})
            case "items" if entry.data.get("holds") and not entry.data.get("casts"):
                # The spells that it holds have to be written in a scenario.
                return None
        return Piece({entry.kind: [entry.id]})

    def _figure(self, s: Situation, me: Creature, fooled: list[str]) -> Figure:
        secret, left = me.sheet.secret, {}
        stats: list[Fact] = []
        with _if_content_is_at_hand():
            stats += [] if secret or me.dead else self._kept_stats(s, me)
        with _if_content_is_at_hand():
            left = self._left(s, me) if s.turn.who == me.id else {}
        if not left.get("attacks"):
            left.pop("attacks", None)
        viewers = witnesses(s, self.ruleset.created.viewers or ())
        return Figure(
            self.words.name(me.id),
            me.sheet.side,
            None if secret else (me.hp, me.max_hp, me.temp_hp),
            me.status != "up",
            tuple(self._tags(s, me, fooled)),
            tuple(stats),
            self.left(left),
            self._focus(s, me),
            min((each.knows(me.id) for each in viewers), key=_KNOWLEDGE.index, default="seen"),
            _box(me),
            grid.HEADINGS[me.facing] if me.facing and s.book.options.facing else None,
        )

    def _left(self, s: Situation, me: Creature) -> dict[str, int]:
        """A rider's `move` spends its mount's feet. Its own are for getting down and walking."""
        left = dict(self.ruleset.budgets(s)[me.id])
        if me.kit.mount and "movement" in left:
            if (steed := s.steed(me.id)) and not s[steed].sheet.secret:
                left["mounted_movement"] = views.budget(s, s[steed])["movement"]
            left["movement_on_foot"] = left.pop("movement")
        return left

    def _tags(self, s: Situation, me: Creature, fooled: list[str]) -> Iterator[Fact]:
        name = self.words.name
        if me.status != "up":
            saves = f"✓{me.successes} ✗{me.failures}" if me.successes or me.failures else None
            yield Fact(name(me.status), saves, field="status")
        imposed = dict.fromkeys(each for effect in me.effects for each in effect.conditions)
        for each in imposed:
            level = me.exhaustion if each == "exhaustion" else None
            until = self._until(s, (e for e in me.effects if each in e.conditions))
            yield Fact(name(each), level or until, field="conditions")
        for each in dict.fromkeys(effect.name for effect in me.effects if not effect.zone):
            if each not in imposed:
                until = self._until(s, (e for e in me.effects if e.name == each))
                yield Fact(name(each), until, field="effects")
        if me.height:
            yield Fact(self.label("height"), me.height, field="height")
        if fooled:
            yield Fact(self.label("hidden-from"), self._names(fooled))

    def _until(self, s: Situation, effects: Iterable[Effect]) -> str | None:
        """The round in which the last of them ends, if all do so within a minute."""
        rounds = [circumstances.last_round(s, each) or math.inf for each in effects]
        soon = max(rounds) <= s.round + ROUNDS["minute"]
        return self.words("drawing.until-round", round=max(rounds)) if soon else None

    def _kept_stats(self, s: Situation, me: Creature) -> tuple[Fact, ...]:
        """Most events leave most creatures as they were."""
        acting = s.turn.who == me.id
        kept = self._latest.get((me.id, acting))
        if kept is None or kept[0] is not me:
            kept = self._latest[me.id, acting] = me, tuple(self._stats(s, me))
        return kept[1]

    def _stats(self, s: Situation, me: Creature) -> Iterator[Fact]:
        yield Fact(self.label("ac"), me.ac, field="ac")
        if me.initiative is not None:
            yield Fact(self.label("initiative"), me.initiative, field="initiative")
        if s.turn.who != me.id:
            yield Fact(self.label("reactions"), int(me.reaction), 1, "reaction")
        for index, (level, left) in enumerate(slots.left(me).items()):
            most = me.sheet.slots.get(level, 0) + me.sheet.pact_slots * (
                level == me.sheet.pact_level
            )
            label = self.words("drawing.slot-level" if index else "drawing.slots", level=level)
            yield Fact(label, left, most, "slots")
        for id_, pool in resources.of(s, me).items():
            if not slots.is_slot(id_):
                left = max(pool.most - me.used.get(id_, 0), 0)
                yield Fact(self.words.name(id_), left, pool.most, "uses", id_)

    def _focus(self, s: Situation, me: Creature) -> Fact | None:
        if not me.concentration:
            return None
        effects = (each for each in s.held_by(me.id) if not each.zone)
        # In a viewer's stream, an effect on a stranger has no traits, and an id below 0.
        held = (each.on for each in effects if each.conditions or each.traits or each.id < 0)
        return Fact(self.words.name(me.concentration), self._names(held), field="concentration")

    def _names(self, ids: Iterable[str]) -> str:
        return ", ".join(map(self.words.name, dict.fromkeys(ids)))

    def _ground(self, board: Board) -> Ground:
        if board is not self._drawn[0]:
            doors = tuple(
                Doorway(id_, each.between, each.open, each.locked, each.secret)
                for id_, each in board.doors.items()
            )
            patches = tuple(self._patches(board))
            lamps = tuple(Glow(each.at, each.bright, each.dim) for each in board.lamps)
            explored = None if board.explored is None else rows.boxes(board.explored)
            light, picture = _shade(board.light), _backdrop(board)
            ground = Ground(light, board.masonry, patches, doors, lamps, picture, explored)
            self._drawn = board, ground
        return self._drawn[1]

    def _patches(self, board: Board) -> Iterator[Patch]:
        boxes = outlines.of_region
        yield from (Patch(_shade(each.light), boxes(each)) for each in board.lights)
        yield from (Patch("difficult", boxes(each)) for each in board.difficult)
        yield from (Patch("water", boxes(each)) for each in board.water)
        for pit in board.pits:
            yield Patch("pit", boxes(pit), self.words("drawing.pit", depth=pit.depth))
        for low in board.obstacles:
            yield Patch("obstacle", boxes(low), self.words.name(f"{low.cover}-cover"))

    def _zones(self, s: Situation) -> Iterator[Patch]:
        for effect in s.zones:
            if zone := effect.zone:
                boxes = outlines.of_squares(grid.zone_squares(s, effect))
                if zone.light:
                    yield Patch(_shade(zone.light), boxes)
                yield Patch("zone", boxes, self.words.name(effect.name), zone.walls)


def _dice(terms: Iterable[Term]) -> Iterator[Die]:
    for term in terms:
        yield from (Die(term.sides, face, False) for face in term.replaced)
        yield from (Die(term.sides, face) for face in term.faces)


def _map_candidates(s: Situation) -> Iterator[Candidate]:
    doors = s.board.doors.items()
    meant = {
        "open": [id_ for id_, door in doors if not door.open],
        "close": [id_ for id_, door in doors if door.open],
        "lock": [id_ for id_, door in doors if not door.open and not door.locked],
        "unlock": [id_ for id_, door in doors if door.locked],
        "find": [id_ for id_, e in doors if e.secret] + [e for e in s.hazards if s[e].lurking],
        "disarm": list(s.hazards),
    }
    return (Candidate({}, {verb: ids}) for verb, ids in meant.items() if ids)


def _backdrop(board: Board) -> Backdrop | None:
    picture, box = board.picture, board.pictured
    if picture is None or box is None:
        return None
    explored = sorted(board.explored.items()) if board.explored else None
    version = f"{zlib.crc32(repr((picture, explored)).encode()):x}"
    return Backdrop(box, version, picture.id, (*picture.at, *picture.size))


def _shade(light: str) -> str:
    return light.removeprefix("magical-")


def _box(me: Creature) -> Box | None:
    span = min(me.sheet.span, me.kit.span)
    return (*me.at, span, span) if me.at else None
