"""The tools. Their docstrings are what a model reads."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Iterator, Mapping
from typing import Annotated, Any

import attrs
from pydantic import Field

from turnlog.cli import text_map
from turnlog.cli.mcp.mirror import Mirror
from turnlog.cli.mcp.places import Place
from turnlog.cli.mcp.wording import Wording, explanation, pairs
from turnlog.client import Receipt, ServerError
from turnlog.core.disputes.outline import outline
from turnlog.core.lines.reader import LineReader
from turnlog.core.piloting.pilot import Mode
from turnlog.core.translating import translated
from turnlog_events.errors import BadInput, TurnlogError
from turnlog_events.names import slug
from turnlog_projections.story import step_text

_MOST_FOUND = 15
_MOST_RULES = 3
_SECONDS_BETWEEN_LOOKS = 0.5
Lines = list[str]


class NotDone(TurnlogError):
    """Its text is the tool's whole answer."""


class Tools:
    def __init__(self, place: Place, lang: str) -> None:
        self._client, self._id = place
        self._lang = lang
        self._say = Wording(lang)
        self._mirror: Mirror | None = None

    async def joined(self) -> Mirror | None:
        """The fight that has the id now, up to date. None if there is none."""
        with _unless_missing():
            if self._mirror:
                await self._mirror.catch_up()
                return self._mirror
        self._mirror = None
        with _unless_missing():
            self._mirror = await Mirror.of(await self._client.encounter(self._id), self._lang)
        return self._mirror

    async def find(self, words: str, kind: str | None = None, edition: int | None = None) -> Lines:
        """Look up monsters, spells, features, items, conditions and rules by name, in English or
        Russian. Gives the ids that set_up and declare take; an exact name gives the whole entry.
        `kind` narrows it, such as monsters or spells. `edition` is 2014 or 2024."""
        game = await self._game(edition)
        found = await self._client.content(words, **game)
        if kind and found:
            kinds = ", ".join(sorted({each["kind"] for each in found}))
            found = [each for each in found if each["kind"].startswith(slug(kind))]
            if not found:
                return [self._say("other-kinds", kinds=kinds)]
        if not found:
            rules = (await self._client.rules(words, rules=game.get("rules")))[:_MOST_RULES]
            stated = (e | e.get("editions", {}).get(str(game.get("edition")), {}) for e in rules)
            lines = [f"[{e['rule']}] {e['statement']} ({e['citation']})" for e in stated]
            return lines or [self._say("nothing-found")]
        lines = [f"{each['kind']}: {each['id']} ({each['name']})" for each in found[:_MOST_FOUND]]
        first = found[0]
        if len(found) == 1 or slug(words) in (first["id"], slug(first["name"])):
            notes = (self._say("left", reminder=each) for each in first["left_to_gm"])
            lines[1:1] = filter(None, [first["summary"], pairs(first["data"] or {}), *notes])
        return lines + [self._say("more", count=len(found) - _MOST_FOUND)] * bool(
            found[_MOST_FOUND:]
        )

    async def set_up(self, scenario: dict[str, Any]) -> Lines:
        """Begin the fight. Initiative is rolled, unless `order` lists the ids. For example:
        {"edition": 2014, "combatants": {
          "mira": {"classes": {"wizard": 5}, "abilities": {"dex": 14, "con": 14, "int": 18},
                   "spells": ["fire-bolt", "shield", "fireball"], "at": [0, 0]},
          "bran": {"classes": {"fighter": 5}, "abilities": {"str": 18, "con": 16},
                   "armor": "chain-mail", "shield": true, "weapons": ["longsword"], "at": [1, 0]},
          "orc": {"monster": "orc", "at": [6, 2]}},
         "map": {"walls": [[[4, 0], [4, 3]]], "difficult": [{"at": [2, 4], "to": [3, 5]}]}}
        `at` is a square of 5 feet; with no `at` on anyone, distance is not tracked. Characters are
        on the side `party` and monsters on `foes`, unless `side` is given. A combatant may also
        have `name`, `hp`, `race`, `features`, `items` and `hidden`. `edition` may be 2024."""
        if scenario.get("steps"):
            # Nobody would hear of their refusals, or be asked for a reaction.
            raise NotDone(self._say("no-steps"))
        try:
            await self._client.create(scenario, self._id)
        except ServerError as error:
            raise NotDone(self._say("taken")) if error.code == "taken" else error from None
        mirror = await self._fight()
        mirror.news()
        return [*self._say.roster(mirror), *self._say.next_up(mirror)]

    async def look(
        self,
        who: str | None = None,
        map: bool = False,
        wait: Annotated[int, Field(ge=0, le=50)] = 0,
    ) -> Lines:
        """What has happened since you last heard, how everyone stands, and who is to act.
        `who` gives all that you know of one combatant, such as its movement and uses left.
        `map` draws the battlefield. `wait` first waits up to so many seconds: a player for its
        turn or a question to it, and the GM for anything new."""
        deadline = time.monotonic() + wait
        while not _is_wanted(mirror := await self._fight()) and time.monotonic() < deadline:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        if wait:
            mirror.held_up_at = None  # The step may have been finished with nothing to see.
        focus = [_combatant(mirror, who)] if who else []
        lines = [*self._say.news(mirror)]
        lines += [pairs(mirror.view["combatants"][e]) for e in focus] or self._say.roster(mirror)
        if map:
            around = [*focus, *mirror.access.combatants]
            around = [each for each in around if each in mirror.scene.figures]
            lines += text_map.lines(mirror.scene, mirror.words, around)
        return [*lines, *self._say.next_up(mirror)]

    async def options(self, who: str | None = None, kind: str | None = None) -> Lines:
        """The steps that a combatant can declare now, and the rule that bars each of the rest.
        `who` is by default the one whose turn it is. `kind` is one verb, such as attack, cast,
        move, use or do. In a step, `a | b` means that you pick one. Listed points and targets are
        examples: preview any other. The fight stops by itself to offer a reaction."""
        mirror = await self._fight()
        who = who or next(iter([*mirror.due, *mirror.access.combatants]), None)
        if who is None:
            raise NotDone(self._say("name-someone"))
        found = await mirror.remote.options(who, kind)
        verbs = mirror.fight.ruleset.verbs
        legal, barred = self._say.legal(found, verbs), self._say.barred(found, verbs)
        lines = [self._say("can" if legal else "cannot", who=who), *legal]
        lines += [self._say("barred"), *barred] if barred else []
        return [*self._say.news(mirror), *lines, *self._say.next_up(mirror)]

    async def declare(self, step: str | dict[str, Any], preview: bool = False) -> Lines:
        """Do one thing. The engine checks the rules, rolls the dice and says what happened.
        `step` is a short line: "orc attack mira with greataxe", "mira cast fireball at 6,4",
        "mira cast magic missile at orc slot 2", "bran move 3,4", "bran move to orc",
        "bran use second wind", "mira dodge", "end turn". Or it is a step from `options`, with `by`:
        {"by": "orc", "attack": "mira", "with": "greataxe"}. Each attack is a step of its own. For
        a Multiattack, add `as multiattack` to every attack, the first too, or it gets only one.
        Other keys go by name: "bran use lay on hands mira amount 5". A turn lasts until "end turn".
        `preview` does nothing, and tells the cost, who would be caught and who could strike back.
        """
        mirror = await self._fight()
        if mirror.fight.offer:
            raise self._not_done(mirror, self._say("answer-first"))
        try:
            read = LineReader(mirror.fight).step(step) if isinstance(step, str) else step
            return await self._declared(mirror, read, preview)
        except (BadInput, ServerError) as error:
            if isinstance(error, ServerError) and error.code != "bad-input":
                raise
            legal = await self._instead(mirror, {"by": next(iter(mirror.due), None)})
            why = self._say("not-read", why=translated(str(error), self._lang))
            raise self._not_done(mirror, why, *legal) from None

    async def _declared(self, mirror: Mirror, read: Mapping[str, Any], preview: bool) -> Lines:
        if not preview:
            return await self._played(mirror, mirror.remote.declare(read), read)
        seen = await mirror.remote.preview(read)
        if seen.refused:
            refusal = self._say("refused", why=seen.message, rule=seen.refused)
            return [refusal, *await self._instead(mirror, read)]
        facts = attrs.asdict(seen, recurse=False) | {"squares": None}
        return [self._say("allowed", step=step_text(read)), pairs(facts)]

    async def answer(self, choice: int | str | dict[str, Any]) -> Lines:
        """Answer the question that the fight has stopped at, such as whether to cast Shield or to
        make an opportunity attack. `choice` is the number of a listed choice, or "no"."""
        mirror = await self._fight()
        offer = mirror.fight.offer
        if offer is None:
            raise self._not_done(mirror, self._say("no-offer"))
        # An answer must not be taken for a question that the model has not seen.
        if mirror.told < offer.n:
            raise self._not_done(mirror, self._say("moved-on"))
        reader = LineReader(mirror.fight)
        read = choice if isinstance(choice, dict) else reader.answer(str(choice), offer)
        sending = mirror.remote.answer(read, position=mirror.fight.position)
        return await self._played(mirror, sending, {})

    async def explain(
        self,
        event: int | None = None,
        who: str | None = None,
        field: str | None = None,
        other: str | None = None,
    ) -> Lines:
        """Why something happened, with its dice, modifiers and rules: give the `event` number that
        follows # in the story. Or why a value is what it is: give `who` and a `field` of `look`,
        such as ac, hp or speed. For the field `knows`, `other` is the one who is seen or not."""
        mirror = await self._fight()
        if event is not None and not (who or field or other):
            tree = await mirror.remote.explain(event)
        elif event is None and who and field:
            tree = await mirror.remote.why(who, field, other)
        else:
            fields = ", ".join(mirror.fight.ruleset.view_fields)
            raise NotDone(self._say("explain-what", fields=fields))
        return [*outline(explanation(tree), mirror.words)]

    async def ask(self, question: str, edition: int | None = None) -> Lines:
        """Settle a 5e rules question by playing it out apart from your fight, of which it knows
        nothing. Say who does what, in one line of English or Russian, such as
        "can a wizard 5 cast misty step and then fireball?". To try a step in your own fight, use
        declare with preview."""
        game = await self._game(edition)
        lines: Lines = (await self._client.ask(question, edition=game.get("edition")))["lines"]
        return lines

    async def undo(self, count: Annotated[int, Field(ge=1)] = 1) -> Lines:
        """Take back the last `count` declarations, whoever made them. The log keeps both, and the
        same step rolls the same dice again."""
        mirror = await self._fight()
        lines = await self._played(mirror, mirror.remote.undo(count), {})
        return [*lines, *self._say.roster(mirror)]

    async def autopilot(self, who: list[str] | None = None, mode: Mode = "turn") -> Lines:
        """Have the engine choose and declare the steps of some combatants, in 5e. `who` lists ids
        or sides, such as ["foes"]. The `mode` turn plays them until someone else is due; with no
        `who`, it plays the turn or answers the question at hand. on hands them over for good: their
        turns and reactions then follow your steps by themselves. off takes them back. With no
        `who`, on and off are for everyone."""
        mirror = await self._fight()
        if mode == "turn" and mirror.told < mirror.fight.position and not who:
            # Whoever is due now may not be the one whom the model had in mind.
            raise self._not_done(mirror, self._say("moved-on"))
        done = await mirror.remote.autopilot(*who or (), mode=mode)
        await mirror.catch_up()
        lines = [*self._say.news(mirror)]
        lines += [self._say(done.stopped)] if done.stopped in ("limit", "stalled") else []
        lines += [self._say("piloted", who=", ".join(done.piloted))] if done.piloted else []
        return [*(lines or [self._say("done")]), *self._say.next_up(mirror)]

    async def _fight(self) -> Mirror:
        if mirror := await self.joined():
            return mirror
        raise NotDone(self._say("no-fight"))

    async def _game(self, edition: int | None) -> dict[str, Any]:
        mirror = await self.joined()
        if mirror is None:
            return {"edition": edition}
        ruleset = mirror.fight.ruleset
        return {"rules": ruleset.created.rules, "edition": edition or ruleset.edition or None}

    async def _played(
        self, mirror: Mirror, sending: Awaitable[Receipt], step: Mapping[str, Any]
    ) -> Lines:
        try:
            receipt = await sending
        except ServerError as error:
            if error.code not in ("refused", "stale"):
                raise
            before = mirror.fight.position
            await mirror.catch_up()
            if error.code == "stale":
                raise self._not_done(mirror, self._say("moved-on")) from None
            if error.rule == "offer-pending":
                mirror.held_up_at, step = error.position, {}
            mirror.forget_refusal(before)
            refusal = self._say("refused", why=error, rule=error.rule)
            raise self._not_done(mirror, refusal, *await self._instead(mirror, step)) from None
        await mirror.catch_up()
        lines = [*self._say.news(mirror)] or [self._say("done")]
        if receipt.unused_dice:
            lines.append(self._say("unused-dice", dice=step_text(receipt.unused_dice)))
        return [*lines, *self._say.next_up(mirror)]

    def _not_done(self, mirror: Mirror, *why: str) -> NotDone:
        return NotDone("\n".join([*self._say.news(mirror), *why, *self._say.next_up(mirror)]))

    async def _instead(self, mirror: Mirror, step: Mapping[str, Any]) -> Lines:
        """The legal steps with the same verb, or else all that are legal."""
        if not step.get("by") or mirror.fight.ended:
            return []
        found = [each for each in await mirror.remote.options(step["by"]) if not each.refused]
        verbs = step.keys() & mirror.fight.ruleset.verbs
        alike = [each for each in found if verbs & {*each.step, *each.choices}]
        legal = self._say.legal(alike or found, mirror.fight.ruleset.verbs)
        return [self._say("can", who=step["by"]), *legal] if legal else []


def _is_wanted(mirror: Mirror) -> bool:
    if mirror.fight.offer or mirror.fight.ended:
        return True
    return bool(mirror.due) if mirror.access.combatants else mirror.fight.position > mirror.told


def _combatant(mirror: Mirror, written: str) -> str:
    who: str = mirror.fight.ruleset.names(mirror.fight.state).resolve("combatant", written)
    return who


@contextlib.contextmanager
def _unless_missing() -> Iterator[None]:
    try:
        yield
    except ServerError as error:
        if error.code != "not-found":
            raise
