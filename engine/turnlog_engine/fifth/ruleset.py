"""5e, as the kernel sees it.

What a fight can do without, such as explaining or keeping secrets, is imported where it is used.
"""

import functools
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from turnlog_engine.fifth.editions import choosing, crossing
from turnlog_engine.fifth.formats import FORMATS, HouseRules
from turnlog_engine.fifth.formats.packs import PLUG_INS, TEXTS
from turnlog_engine.fifth.homebrew import own_lines
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model import reducers
from turnlog_engine.fifth.model.reducers import GUARDS, REDUCERS
from turnlog_engine.fifth.rules.basics import absent, wrong_verb
from turnlog_engine.fifth.rules.body import forms
from turnlog_engine.fifth.rules.flow import carry_over, turns
from turnlog_engine.fifth.steps import _plans, spoken
from turnlog_engine.fifth.steps.gm_scene import SetUp
from turnlog_engine.fifth.steps.names import EncounterNames, called
from turnlog_engine.fifth.steps.verbs import VERBS
from turnlog_engine.fifth.telling import briefly, story, views
from turnlog_engine.fifth.telling.wording import EditionWords
from turnlog_engine.kernel.offers import Choice
from turnlog_engine.kernel.ruleset import Candidate, Entry, Reason, Ruleset, Verb
from turnlog_engine.kernel.verbs import exact_verb
from turnlog_engine.kernel.words import Words
from turnlog_events.base import Event, Refusal
from turnlog_events.core import Created, Declared
from turnlog_events.data import EMPTY, Data, FrozenDict
from turnlog_events.drafts import changed
from turnlog_events.names import Names

if TYPE_CHECKING:
    from turnlog_engine.fifth.telling.secrets.vantage import Vantage
    from turnlog_engine.kernel.tactics import Tactics

_OF_ONE_FIGHT = (
    "hp",
    "conditions",
    "surprised",
    "hidden",
    "at",
    "height",
    "facing",
    "riding",
    "initiative",
)


def _learned(s: Situation, event: ev.Learned) -> Situation:
    return changed(reducers.learned(s, event), book=s.book.having(event.homebrew))


@functools.lru_cache(maxsize=4096)
def _candidate_verb(*keys: tuple[str, Any]) -> Verb[Situation]:
    return exact_verb(VERBS, dict(keys))


def _vantage(s: Situation, viewers: tuple[str, ...]) -> "Vantage":
    from turnlog_engine.fifth.telling.secrets.vantage import Vantage

    return Vantage(s, viewers)


class Fifth(Ruleset[Situation]):
    state_type = Situation
    options_type = HouseRules
    setup_verb = SetUp
    verbs = VERBS
    spoken_verbs = spoken.VERBS
    reducers = REDUCERS | {ev.Learned: _learned}
    guards = GUARDS
    refusal_order = (
        "not-your-turn", "incapacitated", "surprised", "not-available", "no-action",
        "no-bonus-action", "no-reaction", "no-movement", "no-slot", "no-uses", "once-per-turn",
        "bonus-action-spell", "one-slot-a-turn", "needs-attack-action", "needs-light-weapon",
        "not-in-multiattack",
        "needs-weapon", "needs-ranged-weapon", "wearing-armor", "raging", "out-of-range",
        "total-cover", "must-see", "in-plain-sight", "charmed", "frightened", "too-large",
    )  # fmt: skip
    outcomes = ("miss", "hit", "crit", "success", "failure")
    view_fields = views.FIELDS
    columns = (
        "hp", "max_hp", "ac", "status", "at", "conditions", "effects", "concentration", "slots",
    )  # fmt: skip
    texts = TEXTS
    homebrew_formats = FORMATS | {"feats": FORMATS["features"]}
    editions = choosing.EDITIONS
    plug_in_group = PLUG_INS
    changed_by = views.CHANGED_BY
    told_in_context = (ev.EffectBegan,)
    turn_ends = (ev.TurnEnded,)

    def __init__(self, created: Created) -> None:
        super().__init__(created)
        self._book = choosing.rulebook(created)

    @property
    def stage_type(self) -> type:  # type: ignore[override]
        from turnlog_engine.fifth.telling.drawing import FifthDrawing

        return FifthDrawing

    @functools.cached_property
    def tactics(self) -> "Tactics[Situation]":
        from turnlog_engine.fifth.tactics.tactics import FifthTactics

        return FifthTactics()

    @property
    def desk_type(self) -> type:  # type: ignore[override]
        from turnlog_engine.fifth.telling.desk import FifthDesk

        return FifthDesk

    @classmethod
    def text_folders(cls) -> tuple[Path, ...]:
        return choosing.text_folders()

    def adapted(self, step: Data, was: str) -> tuple[Data, Sequence[Reason]]:
        return crossing.adapted(self._book, step, was)

    def entries_behind(
        self, state: Situation, events: Iterable[Event]
    ) -> Iterator[tuple[str, Any]]:
        return crossing.entries_behind(state, events)

    def check_homebrew(self, homebrew: Mapping[str, Any]) -> Data:
        if not homebrew:
            return EMPTY
        from turnlog_engine.fifth.homebrew import checking

        return checking.check(homebrew, self._book)

    def spell_out(self, keys: Mapping[str, Any], homebrew: Data) -> tuple[dict[str, Any], Data]:
        spelled, more = own_lines.spell_out(keys, self._book.library.having(homebrew))
        return spelled, homebrew if more == homebrew else self.check_homebrew(more)

    def content(self, wanted: Callable[[str], bool] | None = None) -> Iterable[Entry]:
        from turnlog_engine.fifth.telling import coverage

        return coverage.entries(self._book.library, wanted)

    def summary(self, entry: Entry, words: Words) -> str:
        from turnlog_engine.fifth.telling import summaries

        return summaries.summary(entry, words)

    def initial(self) -> Situation:
        return changed(Situation(), book=self._book)

    def restore(self, saved: Data) -> Situation:
        state = super().restore(saved)
        return changed(state, book=self._book.having(state.learned or self.created.homebrew))

    def offerable(self, state: Situation, holder: str, choices: list[Choice]) -> list[Choice]:
        return absent.offerable(state, holder, choices)

    def unoffered(self, state: Situation, response: Data) -> Refusal:
        return wrong_verb.as_response(state, response) or super().unoffered(state, response)

    def conclude(self, table: Table) -> None:
        turns.conclude(table)

    def round(self, state: Situation) -> int:
        return state.round

    def combatants(self, state: Situation) -> Mapping[str, str]:
        return state.shown_names

    def names(self, state: Situation) -> EncounterNames:
        return EncounterNames(state)

    def read_steps(self, state: Situation) -> dict[Any, Any]:
        known: dict[Any, Any] = state.memo.setdefault("steps", {})
        return known

    def words(self, state: Situation, lang: str = "en") -> Words:
        own = {**state.lair_names, **state.own_item_names}
        shown = {**own, **state.book.library.titles, **called(state, lang)}
        return EditionWords(state, lang, shown)

    def carry(self, state: Situation, described: Mapping[str, Data]) -> dict[str, Data]:
        # What it has spent and what lasts on it are its edition's, whatever the next fight plays.
        edition = self.created.edition
        own: Data = EMPTY if edition in ("", self.editions[0]) else EMPTY.set("edition", edition)
        described = {**described, **carry_over.companions(state, described)}
        return {
            who: FrozenDict(own | given)
            .without(*_OF_ONE_FIGHT)
            .set("max_hp", forms.true_sheet(state[who]).max_hp)
            .set("carried", carry_over.pack(state, state[who], described))
            for who, given in described.items()
        }

    def view(self, state: Situation) -> dict[str, Any]:
        return views.view(state)

    def field(self, state: Situation, who: str, name: str) -> Any:
        return views.combatant(state, state[who]).get(name)

    def hit_points(self, state: Situation) -> Mapping[str, tuple[int, int, int]]:
        known = (each for each in state.present.values() if not each.sheet.secret)
        return {each.id: (each.hp, each.max_hp, each.temp_hp) for each in known}

    def budgets(self, state: Situation) -> Mapping[str, Mapping[str, int]]:
        who = state.turn.who
        if who is None:
            return {}
        return {who: {} if state[who].sheet.secret else views.budget(state, state[who])}

    def candidates(self, state: Situation, who: str) -> Iterator[Candidate]:
        from turnlog_engine.fifth.steps import candidates

        return candidates.of(state, state[who])

    def candidates_of_kind(self, state: Situation, who: str, kind: str) -> Iterator[Candidate]:
        from turnlog_engine.fifth.steps import candidates

        return candidates.of(state, state[who], kind)

    def candidate_verb(self, keys: Mapping[str, Any], names: Names) -> Verb[Situation]:
        return _candidate_verb(*keys.items())

    def outcome(self, events: Sequence[Event]) -> str | None:
        """That of the actor's own attack or contest; or else the first attack, check or save."""
        by = next((each.step.get("by") for each in events if isinstance(each, Declared)), None)
        contests = [e.outcome for e in events if isinstance(e, ev.Contested) and e.who == by]
        attacks = [each for each in events if isinstance(each, ev.AttackRolled)]
        if contests and all(each.who != by for each in attacks):
            return "success" if "success" in contests else "failure"
        if attacks:
            first = next((each for each in attacks if each.who == by), attacks[0])
            return [first, *(e for e in attacks if e.revised and e.cause == first.n)][-1].outcome
        return next((e.outcome for e in events if isinstance(e, ev.Checked) and e.outcome), None)

    def tell(self, event: Event, words: Words) -> str | None:
        return story.tell(event, words)

    def tell_briefly(self, event: Event, words: Words) -> str | None:
        return briefly.tell(event, words)

    def sequel(self, earlier: Event, event: Event, words: Words) -> str | None:
        return briefly.sequel(earlier, event, words)

    def refined(self, state: Situation, word: str, step: dict[str, Any]) -> dict[str, Any]:
        return spoken.refined(state, word, step)

    def approach(self, state: Situation, who: str, other: str) -> dict[str, Any]:
        return spoken.approach(state, who, other)

    def reasons(self, event: Event) -> Iterable[Reason]:
        from turnlog_engine.fifth.telling.explaining import outcomes

        return outcomes.reasons(event)

    def circumstances(
        self, state: Situation, event: Event, causes: Sequence[Event]
    ) -> Iterable[Reason]:
        from turnlog_engine.fifth.telling.explaining import circumstances

        return circumstances.of_event(state, event, causes)

    def in_context(self, before: Situation, event: Event) -> Event:
        return story.in_context(before, event)

    def why(self, state: Situation, who: str, field: str, other: str | None) -> Iterable[Reason]:
        from turnlog_engine.fifth.telling.explaining import values

        return values.why(state, state[who], field, other)

    def grounds(self, refusal: Refusal, who: str, earlier: Event) -> bool:
        from turnlog_engine.fifth.telling.explaining import grounds

        return grounds.brings_on(earlier, refusal, who)

    def has_lapsed(self, state: Situation, earlier: Event) -> bool:
        from turnlog_engine.fifth.telling.explaining import grounds

        return grounds.has_lapsed(state, earlier)

    def continues(self, earlier: Event, event: Event) -> bool:
        return story.continues(earlier, event)

    def repeats(self, earlier: Event, event: Event) -> bool:
        return story.repeats(earlier, event)

    def commanded(self, state: Situation, viewers: tuple[str, ...]) -> tuple[str, ...]:
        from turnlog_engine.fifth.telling.secrets import vantage

        return vantage.commanded(state, viewers)

    def mask(self, state: Situation, viewers: tuple[str, ...]) -> Situation:
        from turnlog_engine.fifth.telling.secrets import vantage

        return vantage.masked(state, viewers)

    def unknown_to(self, state: Situation, viewers: tuple[str, ...]) -> Collection[str]:
        known = _vantage(state, viewers)
        return known.hidden - known.unnoticed

    def unnamed(self, data: Data, state: Situation, viewers: tuple[str, ...]) -> Data:
        known = _vantage(state, viewers)
        bare: Data = known.unnamed(data) if known.unnoticed else data
        return bare

    def known_choices(
        self, choices: Iterable[Data], state: Situation, viewers: tuple[str, ...]
    ) -> Iterable[Data]:
        return filter(_vantage(state, viewers).knows_all_of, choices)

    def players_objections(self, known: Situation, verb: Verb[Situation]) -> Iterable[Refusal]:
        from turnlog_engine.fifth.telling import players

        return players.objections(known, verb)

    def may_fail(self, verb: Verb[Situation], refusal: Refusal) -> bool:
        return _plans.may_fail(verb, refusal)

    def censor(
        self, event: Event, before: Situation, after: Situation, viewers: tuple[str, ...]
    ) -> Iterable[Event]:
        from turnlog_engine.fifth.telling.secrets import witnessing

        return witnessing.censor(event, before, after, viewers)
