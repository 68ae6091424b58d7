"""The three d20 rolls: what they share, and ability checks, saving throws and contests."""

from collections import Counter
from collections.abc import Iterable

from turnlog_engine.fifth.battlefield import cover
from turnlog_engine.fifth.formats.glossary import ABILITIES, SKILLS, TOOLS
from turnlog_engine.fifth.hooks import moments
from turnlog_engine.fifth.hooks.feature import Feature
from turnlog_engine.fifth.hooks.records import Roll
from turnlog_engine.fifth.hooks.situation import Situation, Table
from turnlog_engine.fifth.model import events as ev
from turnlog_engine.fifth.model.state import Creature
from turnlog_engine.fifth.rules.basics import amounts
from turnlog_engine.fifth.rules.basics.announcing import announce
from turnlog_engine.fifth.rules.effects import effects
from turnlog_engine.fifth.rules.senses import sight
from turnlog_events.base import Term

_OUTCOMES = ("success", "failure")
EDGE_WORTH = 5


def check(
    s: Situation,
    who: str,
    what: str,
    source: str,
    tags: Iterable[str] = (),
    ability: str | None = None,
) -> Roll:
    """An ability check that is yet to be made. `what` is a skill, a tool or an ability."""
    me = s[who]
    ability = ability or SKILLS.get(what) or TOOLS.get(what) or what
    roll = Roll(who, "check", what, source, {"check", what, ability, f"source:{source}", *tags})
    roll.add(ability, me.sheet.mod(ability))
    if what not in ABILITIES:
        _add_training(roll, me, what)
    elif "initiative" in roll.tags:
        _add_training(roll, me, "initiative")
    if "sight" in roll.tags and sight.sees_nothing(s, me):
        roll.auto = (False, "no-light")
    elif {"perception", "sight"} <= roll.tags and sight.is_dim_for(s, me):
        roll.disadvantage.append("dim-light")
    return roll


def save(s: Situation, who: str, ability: str, source: str, tags: Iterable[str] = ()) -> Roll:
    """A saving throw that is yet to be made. A death save has `death` for its ability."""
    roll = Roll(who, "save", ability, source, {"save", ability, f"source:{source}", *tags})
    if ability in ABILITIES:
        roll.add(ability, s[who].sheet.mod(ability))
        _add_training(roll, s[who], ability)
    return roll


def add_cover(s: Situation, roll: Roll, degree: str | None, source: str = "") -> None:
    applies = "dex" in roll.tags or s.book.options.cover_saves == "all"
    if degree == "total":
        roll.auto = (True, "total-cover")
    elif degree in cover.BONUS and applies:
        roll.add(f"{degree}-cover", cover.BONUS[degree])
        roll.cover_from = source or roll.cover_from
    elif degree in cover.BONUS:
        roll.skip(f"{degree}-cover", "dexterity-only")


def call(roll: Roll, edge: str | None) -> Roll:
    """The GM's call of advantage or disadvantage."""
    if edge:
        getattr(roll, edge).append("gm-call")
    return roll


def make(t: Table, roll: Roll, dc: int | None = None, against: str = "") -> Roll:
    """Roll a check or a save, and record it."""
    roll.dc, roll.against = dc, against
    prepare(t.state, roll)
    dc = roll.dc
    announce(t, moments.D20Coming, roll.who, against, roll)
    if dc is not None and (outcome := t.set_outcome(_OUTCOMES)):
        roll.auto = (outcome == "success", "overrule")
    cast_die(t, roll)
    judged = dc is not None or roll.auto
    if "death" in roll.tags and roll.natural in (1, 20):
        roll.auto = (roll.natural == 20, f"natural-{roll.natural}")
    outcome = _OUTCOMES[not roll.succeeded] if judged else None
    facts = (roll.who, roll.kind, roll.what, roll.source, record(roll), roll.total, dc, outcome)
    t.emit(ev.Checked(*facts, roll.cover_from), roll.skipped)
    return roll


def passive(
    s: Situation, who: str, what: str, senses: Iterable[str] = (), *, hindered: bool = False
) -> int:
    roll = check(s, who, what, what, ("passive", *senses))
    roll.disadvantage += ["blends-in"] * hindered
    prepare(s, roll)
    return 10 + roll.total + EDGE_WORTH * roll.edge


def better(me: Creature, *skills: str) -> str:
    sheet = me.sheet

    def bonus(what: str) -> int:
        ability = SKILLS.get(what) or TOOLS.get(what)
        return sheet.mod(ability) + sheet.trained.get(what, 0) if ability else sheet.mod(what)

    return max(skills, key=bonus)


def contest(t: Table, mine: Roll, theirs: Roll) -> bool:
    """Whether the one who would change things beats the other. A tie changes nothing."""
    make(t, mine, against=theirs.who)
    make(t, theirs, against=mine.who)
    won = mine.succeeded and (not theirs.succeeded or mine.total > theirs.total)
    outcome = t.set_outcome(_OUTCOMES) or _OUTCOMES[not won]
    t.emit(ev.Contested(mine.who, theirs.who, mine.source, mine.total, theirs.total, outcome))
    return outcome == "success"


def prepare(s: Situation, roll: Roll) -> None:
    me = s.creatures[roll.who]
    for own in s.hooks(me, Feature.d20):
        own(s, me, roll)
    for who, anyones in s.listeners(Feature.any_d20):
        anyones(s, s[who], roll)


def cast_die(t: Table, roll: Roll) -> None:
    for source in roll.advantage if roll.no_advantage else ():
        roll.skip(source, "lifted", by=roll.no_advantage)
    if roll.auto is None:
        roll_faces(t, roll, (roll.foretold,) * (2 if roll.edge else 1) if roll.foretold else ())
        roll.tags.add("rolled")
    for effect in roll.uses_up:
        effects.end(t, effect, "used-up")
    tag_failure(roll)
    if not roll.auto or roll.auto[1] != "overrule":
        announce(t, moments.D20Rolled, roll.who, roll.against, roll)


def roll_faces(t: Table, roll: Roll, keeping: tuple[int, ...] = ()) -> None:
    """Its d20s, at first or anew."""
    purpose, edge = "attack" if roll.attack else roll.source, roll.edge
    count = (2 if edge else 1) - len(keeping)
    if roll.faces:
        roll.replaced += tuple((Counter(roll.faces) - Counter(keeping)).elements())
    roll.faces = keeping + t.roll(roll.who, count, 20, purpose, roll.against)
    roll.natural = (min if edge < 0 else max)(roll.faces) if edge or keeping else roll.faces[0]
    if roll.dice:
        _add_dice(t, roll)


def pick_face(roll: Roll, face: int, natural: int) -> None:
    """A further d20 has come up `face`, and of all its dice it is `natural` that counts."""
    roll.faces, roll.natural = (*roll.faces, face), natural
    if natural != 20:
        roll.tags.discard("natural-20")
    tag_failure(roll)


def tag_failure(roll: Roll) -> None:
    """To be done again by whatever changes a roll without being asked."""
    if roll.succeeded:
        roll.tags.discard("failed")
    else:
        roll.tags.add("failed")


def record(roll: Roll) -> ev.D20:
    lone = len(roll.faces) == 1
    replaced = roll.replaced + (roll.faces if lone and roll.natural != roll.faces[0] else ())
    if lone and not (roll.advantage or roll.disadvantage or roll.auto or replaced):
        return ev.D20(roll.natural, tuple(roll.terms))
    advantage = () if roll.no_advantage else tuple(dict.fromkeys(roll.advantage))
    return ev.D20(
        roll.natural,
        tuple(roll.terms),
        roll.faces if len(roll.faces) > 1 else (),
        advantage,
        tuple(dict.fromkeys(roll.disadvantage)),
        roll.auto[1] if roll.auto else "",
        replaced,
    )


def _add_dice(t: Table, roll: Roll) -> None:
    """One that could change nothing is not asked of a scenario, unless the d20 is rolled anew."""
    settled = roll.natural in (1, 20) and (roll.attack or "death" in roll.tags)
    due, roll.dice = roll.dice, {}
    for source, amount in due.items():
        if settled and not all(t.can_roll(roll.who, sides) for _, sides in amount.dice):
            roll.dice[source] = amount
        else:
            roll.terms += amounts.roll(t, roll.who, amount, source, roll.against)


def _add_training(roll: Roll, me: Creature, what: str) -> None:
    if bonus := me.sheet.trained.get(what):
        doubled = bonus == 2 * me.sheet.proficiency
        roll.terms.append(Term("expertise" if doubled else "proficiency", bonus))
        roll.tags.add("proficient")
