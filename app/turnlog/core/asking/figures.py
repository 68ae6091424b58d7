"""The numbers that a question asks for, each read from the engine's own events."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from turnlog.core.asking import aims, blows
from turnlog.core.asking.blows import Figure
from turnlog.core.asking.question import FOE, FUTILE, ME, Unclear
from turnlog.core.asking.settling import Fight
from turnlog.core.asking.stage import BAD, GOOD, Stage, Step
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.rules.economy import economy
from turnlog_engine.fifth.telling import views
from turnlog_engine.kernel.words import Verbatim, Words
from turnlog_events.base import Event

E = TypeVar("E", bound=Event)
_MOST_ATTACKS = 20
_CASTING_BASE = 8


class _Asked(NamedTuple):
    fight: Fight
    words: Words
    who: str

    def play(self, step: Step, kind: type[E], face: int = GOOD) -> list[E]:
        return _of(self.fight.stage.do(step, face).events, kind)

    def roll(self, step: Step) -> ev.Checked:
        """With whatever the question names that has to be asked for, such as Guidance."""
        person, stage = self.fight.question.people[self.who], self.fight.stage
        offers = [{"by": self.who, "use": each} for each in (*person.under, *person.features)]
        taken = [e for e in offers if stage.attempt(step | {"responses": [e]}).refusals() == [None]]
        return self.play(step | ({"responses": taken} if taken else {}), ev.Checked)[-1]

    def told(self, event: Event) -> Verbatim:
        return Verbatim(self.fight.stage.play.fight.ruleset.tell(event, self.words))

    @property
    def view(self) -> dict[str, Any]:
        state = self.fight.stage.state
        return views.combatant(state, state[self.who])


def figures(fight: Fight, words: Words) -> Iterator[Figure]:
    question = fight.question
    given = bool(question.portions)
    for name in question.asked:
        if name in aims.OF_A_BLOW and not (name == "damage" and given):
            continue
        yield from _FIGURES[name](_Asked(fight, words, question.subjects.get(name, ME)))
    if not given:
        yield from blows.figures(fight, words)


def futile(fight: Fight, words: Words) -> Iterator[Figure]:
    """A yes would mislead if it did not say that the one who is named is not affected."""
    if fight.question.asked:
        return
    for deed, refusal, trial in fight.verdicts:
        if trial and deed.target and not refusal:
            for event in _of(trial.events, ev.Unaffected):
                if event.who == deed.target:
                    told = _Asked(fight, words, ME).told(event)
                    yield Figure(FUTILE, event.what, f"{told}.", ())


def _of(events: Iterable[Event], kind: type[E]) -> list[E]:
    return [each for each in events if isinstance(each, kind)]


def _ac(a: _Asked) -> Iterator[Figure]:
    question = a.fight.question
    who = FOE if question.foe.named and not (question.me.named or question.me.keys) else a.who
    event = [e for e in _of(a.fight.stage.play.events(), ev.ArmorClassSet) if e.who == who][-1]
    sources = [each.source for each in (*event.terms, *event.bases)]
    s = a.fight.stage.state
    person = question.people[who]
    named = {*question.facts["granted"], *person.under, *(each.what for each in question.deeds)}
    # Such as Action Surge, of which something other than AC is being asked.
    beside_the_point = named.intersection(s.book.actions(s, s[who])).difference(sources)
    if "stack" in question.facts and (beside_the_point or set(sources) <= {"unarmored", "dex"}):
        raise Unclear("what-stacks")
    text = a.words("ask.ac", who=who, ac=event.ac, sum=a.words.sum(event.terms))
    if event.bases[1:]:
        bases = [Verbatim(f"{each.value} ({a.words.name(each.source)})") for each in event.bases]
        text += " " + a.words("ask.ac-bases", bases=bases)
    unused = [e for e in question.people[who].features if e not in sources]
    yield Figure("ac", event.ac, text, ("armor-class", *unused))


def _deal(a: _Asked, who: str, portions: list[str], *, keep: bool) -> Sequence[Event]:
    question, stage = a.fight.question, a.fight.stage
    step: Step = {"damage": who, "portions": portions}
    step |= {"magical": True} if "magic" in question.me.weapon_keys else {}
    step |= {"silvered": True} if "silvered" in question.me.weapon_keys else {}
    face = GOOD
    if "saved" in question.facts:
        by, face = FOE if who == ME else ME, 20 if question.facts["saved"] == "success" else 1
        if stage.state.turn.who != by:
            stage.do({"turn": by})
        step = {"by": by, "use": aims.BLAST, "targets": [who]}
    # Each concentration save is made, or the later ones would never be asked for.
    trial = stage.attempt(
        step,
        faces=lambda key, count: (
            [key.sides // 2 + 1 if key.sides != 20 else face if key.purpose == aims.BLAST else 20]
            * count
        ),
    )
    return (stage.keep(trial) if keep else trial).events


def _given_damage(a: _Asked) -> Iterator[Figure]:
    question = a.fight.question
    is_one = question.facts.get("portions") == "one"
    portions = [" + ".join(question.portions)] if is_one else question.portions
    dealt = _of(_deal(a, aims.victim(question), portions, keep=True), ev.Damaged)
    total = sum(each.total for each in dealt)
    sums = [blows.arithmetic(part, a.words) for each in dealt for part in each.parts]
    rules = [t.source for each in dealt for part in each.parts for t in part.adjustments]
    rules += [each.rule for each in dealt if each.rule]
    text = a.words("ask.taken", total=total, sums=Verbatim("; ".join(sums)))
    yield Figure("damage", total, text, ("damage-order", *rules))


def _concentration(a: _Asked) -> Iterator[Figure]:
    question = a.fight.question
    manner, portions = question.facts.get("portions"), question.portions
    ways = {"separate": portions, "one": [" + ".join(portions)]}
    dealt: dict[str, Sequence[Event]]
    if not portions:
        blows_ = [each.trial.events for each in a.fight.verdicts if each.trial]
        dealt = {"": tuple(event for events in blows_ for event in events)}
    elif manner or not portions[1:]:
        dealt = {"": _deal(a, ME, ways[manner or "one"], keep=True)}
    else:
        one = _deal(a, ME, ways["one"], keep=False)
        dealt = {"-separate": _deal(a, ME, portions, keep=True), "-one": one}
    for way, events in dealt.items():
        saves = [e for e in _of(events, ev.Checked) if e.source == "concentration" and e.who == ME]
        dcs = [each.dc for each in saves]
        told = a.words("ask.saves" if saves else "ask.no-saves", count=len(saves), dcs=dcs)
        told = a.words(f"ask.concentration{way}", saves=Verbatim(told))
        if saves and (saves[0].d20.terms or saves[0].d20.advantage):
            told += " " + _roll_text(saves[0], a.words)
        yield Figure("concentration" + way, dcs, told, ("concentration", "portion"))


def _roll_text(event: ev.Checked, words: Words) -> str:
    edge = blows.edge_text(event.d20, words) if event.d20.faces or event.d20.advantage else ""
    if event.d20.auto:
        return words("ask.automatic", outcome=event.outcome or "failure", why=event.d20.auto)
    text = words("ask.roll", sum=blows.formula(event.d20.terms, words, words("ask.d20")))
    return f"{text} {edge}".strip()


def _rolled(name: str, event: ev.Checked, a: _Asked, rule: str) -> Figure:
    bonus = sum(each.value for each in event.d20.terms if not each.faces)
    sources = [each.source for each in event.d20.terms if each.source not in a.view]
    text = f"{a.words(f'ask.is-{event.kind}')} {_roll_text(event, a.words)}"
    return Figure(name, bonus, text, (rule, *sources))


def _roll(a: _Asked) -> Iterator[Figure]:
    facts = a.fight.question.facts
    step = {"by": a.who, **facts["roll"], "dc": facts.get("dc", 10)}
    step |= {"roll": facts["edges"][-1]} if facts.get("edges") else {}
    step |= {"cover": facts["cover"]} if "cover" in facts and "save" in step else {}
    event = a.roll(step)
    yield _rolled("roll", event, a, event.kind)
    if "dc" in facts:
        yield blows.chance_of_roll(event, a.words)


def _initiative(a: _Asked) -> Iterator[Figure]:
    stage = a.fight.stage
    if a.fight.question.me.under:
        # Nothing can be cast before initiative is rolled, and it is this check.
        event = a.roll({"by": ME, "check": "dex"})
    else:
        rolled = Stage({key: value for key, value in stage.setup.items() if key != "order"})
        event = next(each for each in _of(rolled.play.events(), ev.Checked) if each.who == ME)
    yield _rolled("initiative", event, a, "initiative")


def _death_save(a: _Asked) -> Iterator[Figure]:
    stage = a.fight.stage
    stage.do({"damage": ME, "portions": [str(stage.state[ME].hp)]})
    rolls = [each for each in a.play({"turn": ME}, ev.Checked) if each.what == "death"]
    if not rolls:
        raise Unclear("no-death-save")
    yield _rolled("death-save", rolls[0], a, "death-save")


def _tie(a: _Asked) -> Iterator[Figure]:
    """The roll is made again with the face that makes the two numbers equal."""
    stage, facts = a.fight.stage, a.fight.question.facts
    step = facts.get("roll", {"save": "wis"}) | {"by": ME, "dc": GOOD}
    trial = next((e.trial for e in a.fight.verdicts[::-1] if e.trial), None) or stage.attempt(step)
    for face in range(BAD, 20):
        again = stage.attempt(
            trial.step,
            on=trial.before,
            faces=lambda key, count, face=face: (  # type: ignore[misc]
                [min(face if key.roller == ME else 12, key.sides)] * count
            ),
        )
        for event in again.events:
            match event:
                case ev.AttackRolled() if event.total == event.ac:
                    rule = "attack"
                case ev.Contested() if event.total == event.against:
                    rule = "contest"
                case ev.Checked() if event.total == event.dc:
                    rule = event.kind
                case _:
                    continue
            stage.keep(again)
            yield Figure("tie", event.outcome, f"{a.told(event)}.", (rule,))
            return
    raise Unclear("no-tie")


def _attacks(a: _Asked) -> Iterator[Figure]:
    stage, verdicts = a.fight.stage, a.fight.verdicts
    if verdicts[-1].refusal or not verdicts[-1].trial:
        return
    last = verdicts[-1].trial
    if "ready" in last.step:
        stage.do({"turn": FOE})
        count = len(a.play({"by": ME, "do": "release"}, ev.AttackRolled))
        yield Figure("attacks", count, a.words("ask.attacks", count=count), ("ready",))
        return
    weapon = {"with": last.step["with"]} if "with" in last.step else {}
    blow = {"by": ME, "attack": FOE, **weapon}
    routine = 0
    if stage.state[ME].sheet.multiattack:
        play = verdicts[0].trial.before if verdicts[0].trial else stage.play
        step = {"by": ME, "attack": FOE, "as": "multiattack"}
        while not (trial := stage.attempt(step, BAD, on=play)).result.refused:
            play, routine = trial.after, routine + 1
    count = sum(len(_of(e.trial.events, ev.AttackRolled)) for e in verdicts if e.trial)
    surges = "action-surge" in a.fight.question.facts["granted"]
    for step in [blow, *[{"by": ME, "use": "action-surge"}, blow] * surges]:
        while count < _MOST_ATTACKS and not (trial := stage.attempt(step, BAD)).result.refused:
            count += len(_of(stage.keep(trial).events, ev.AttackRolled))
    text = a.words("ask.attacks", count=count)
    if routine:
        text += " " + a.words("ask.attacks-routine", count=routine)
    opened = economy.bonus_uses(stage.state, stage.state[ME])
    ways = {"off-hand", "flurry-of-blows", *(e.name for e in opened if e.action == "attack")}
    if bonus := [each for each in a.view["bonus_actions"] if each in ways]:
        text += " " + a.words("ask.bonus-attacks", names=bonus)
    yield Figure("attacks", count, text, ("extra-attack", *["not-in-multiattack"] * bool(routine)))


def _bonus_actions(a: _Asked) -> Iterator[Figure]:
    names = a.view["bonus_actions"]
    text = a.words("ask.bonus-actions" if names else "ask.no-bonus-actions", names=names)
    yield Figure("bonus-actions", names, text, ("no-bonus-action", "not-available"))


def _knows(a: _Asked) -> Iterator[Figure]:
    s, question = a.fight.stage.state, a.fight.question
    is_marked = question.foe.keys.keys() & {"hidden", "conditions"} or question.foe.under
    is_foe = is_marked and "blinded" not in s[FOE].conditions
    who, other = (ME, FOE) if is_foe else (FOE, ME)
    knows = s[who].knows(other)
    text = a.words(f"ask.knows-{knows}", who=who, other=other)
    rules = ("invisible",) * ("invisible" in s[other].conditions)
    yield Figure("knows", knows, text, (*rules, "hide"))


def _dc(a: _Asked) -> Iterator[Figure]:
    trials = [each.trial for each in a.fight.verdicts if each.trial]
    saves = [e for each in trials for e in _of(each.events, ev.Checked) if e.dc]
    sheet = a.fight.stage.state[ME].sheet
    library = a.fight.stage.state.book.library
    abilities = filter(None, (library.get("classes", each).ability for each in sheet.classes))
    if saves:
        yield Figure(
            "dc", saves[0].dc, a.words("ask.dc-of", dc=saves[0].dc, save=saves[0].what), ()
        )
    elif ability := next(abilities, None):
        facts = {"proficiency": sheet.proficiency, "mod": sheet.mod(ability), "ability": ability}
        dc = _CASTING_BASE + sheet.proficiency + sheet.mod(ability)
        yield Figure("dc", dc, a.words("ask.dc", dc=dc, **facts), ())
    else:
        raise Unclear("no-dc")


def _from_view(field: str, *rules: str) -> Callable[[_Asked], Iterator[Figure]]:
    def figure(a: _Asked) -> Iterator[Figure]:
        value = shown = a.view[field]
        if isinstance(value, dict):
            shown = [Verbatim(a.words("ask.slot", level=int(n), left=e)) for n, e in value.items()]
        yield Figure(field, value, a.words(f"ask.{field}", value=shown), rules)

    return figure


_FIGURES: dict[str, Callable[[_Asked], Iterator[Figure]]] = {
    "ac": _ac,
    "attacks": _attacks,
    "bonus-actions": _bonus_actions,
    "concentration": _concentration,
    "damage": _given_damage,
    "dc": _dc,
    "death-save": _death_save,
    "initiative": _initiative,
    "knows": _knows,
    "proficiency": _from_view("proficiency", "proficiency"),
    "roll": _roll,
    "slots": _from_view("slots"),
    "speed": _from_view("speed"),
    "tie": _tie,
}
