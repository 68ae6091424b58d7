"""Seeded fights of random parties and random monsters, by legal declarations alone.

`python tests/fifth/soak.py FIRST LAST` plays and verifies those seeds. The tests play a sample.
The seeds take turns: a fight of 2014, one of 2024, and one in which the editions are mixed.
Some are fought over doors, pits, water and traps, and the GM now and then steps in.
"""

import faulthandler
import functools
import random
import re
import sys
import traceback
from collections import Counter

from turnlog import BadInput, Encounter
from turnlog.core.playing.verifying import verify
from turnlog.projections import Story
from turnlog_engine.fifth.editions import choosing
from turnlog_engine.fifth.formats.glossary import ABILITIES, CLASSES
from turnlog_engine.fifth.formats.library import library_of
from turnlog_engine.fifth.formats.packs import VOCABULARY
from turnlog_engine.fifth.telling import coverage
from turnlog_engine.kernel.fold import fold
from turnlog_engine.kernel.options import sift
from turnlog_engine.kernel.words import LANGUAGES
from turnlog_events.data import thaw
from turnlog_events.shapes import write

MOVES = 80
SIDE = 12
PATIENCE = 300
"""Seconds, after which one fight is taken to hang."""
MAGMA = {"range": 120, "area": {"sphere": 5}, "do": [{"save": "dex", "dc": 12, "damage": "2 fire"}]}


def library(edition):
    return library_of((VOCABULARY, *choosing.edition(edition).packs))


@functools.cache
def content(edition, kind):
    books = library(edition)
    ids = [id_ for id_ in books.ids(kind) if kind != "features" or coverage.is_chosen(books, id_)]
    is_data = {id_: kind != "features" or not books.is_code(id_) for id_ in ids}
    return {id_: write(books.get(kind, id_)) if is_data[id_] else {} for id_ in ids}


@functools.cache
def picks(edition, class_):
    """What lies in folders under the class's own: manoeuvres, invocations, infusions, runes."""
    books = library(edition)
    return [
        id_
        for id_ in content(edition, "features")
        if books.path_of("features", id_).parts[-3] == class_ and books.is_bare(id_)
    ]


def hero(rng, level, edition):
    first, second = rng.sample(CLASSES, 2)
    dip = rng.randint(1, level - 1) if level > 1 and rng.random() < 0.25 else 0
    classes = {first: level - dip} | ({second: dip} if dip else {})
    features = content(edition, "features")
    subclasses = [id_ for id_, data in features.items() if data.get("class") == first]
    loose = [
        id_
        for id_, data in features.items()
        if "class" not in data and library(edition).is_bare(id_)
    ]
    spells = [
        id_
        for id_, data in content(edition, "spells").items()
        if classes.keys() & data.get("classes", ()) and data["level"] <= (level + 1) // 2
    ]
    chosen = some(rng, subclasses, 1) + some(rng, picks(edition, first), 3) + some(rng, loose, 3)
    weapons = some(rng, content(edition, "weapons"), 2)
    return {
        "classes": classes,
        "race": rng.choice(list(library(edition).ids("races"))),
        "abilities": {ability: rng.randint(8, 20) for ability in ABILITIES},
        "features": list(dict.fromkeys(chosen)),
        "spells": some(rng, spells, 10),
        "weapons": weapons,
        "masteries": [each for each in weapons if "mastery" in content(edition, "weapons")[each]],
        "armor": rng.choice([None, None, None, *some(rng, content(edition, "armor"), 1)]),
    } | equipment(rng, spells, edition)


def fitted(described):
    """Less any feature that says what the sheet lacks for it, as an infusion does of its weapon."""
    try:
        Encounter.create({"prepare": True, "combatants": {"hero": described}})
    except BadInput as error:
        kept = [each for each in described["features"] if f"{each} needs" not in str(error)]
        if kept == described["features"]:
            raise
        return fitted(described | {"features": kept})
    return described


def equipment(rng, spells, edition):
    found = {"items": []}
    for id_ in some(rng, library(edition).ids("items"), 3):
        item = library(edition).get("items", id_)
        if item.armor:
            found["armor"] = f"{id_} {rng.choice(item.armor.fits or ['leather'])}"
        elif item.shield:
            found["shield"] = id_
        elif item.holds:
            held = some(rng, item.costs or spells or ["bless"], 2)
            found["items"].append({"item": id_, "casts": held})
        else:
            found["items"].append(id_)
    return found


def some(rng, ids, count):
    return rng.sample(list(ids), min(count, len(ids)))


def setup(rng, editions):
    level, combatants = rng.randint(1, 20), {}
    for n in range(rng.randint(2, 4)):
        edition = rng.choice(editions)
        combatants[f"hero{n}"] = fitted(hero(rng, level, edition) | {"edition": edition})
    for n in range(rng.randint(1, 3)):
        edition = rng.choice(editions)
        monster = rng.choice(list(library(edition).ids("monsters")))
        combatants[f"foe{n}"] = {"monster": monster, "edition": edition}
    if rng.random() < 0.3:
        return {"combatants": combatants}
    squares = [[x, y] for x in range(0, SIDE, 4) for y in range(0, SIDE, 4)]
    for each, at in zip(combatants.values(), some(rng, squares, len(combatants)), strict=True):
        each["at"] = at
    walls = [[[x, y], [x + 4, y]] for x, y in some(rng, squares, rng.randint(0, 2))]
    light = rng.choice(["bright", "bright", "dim", "dark"])
    board = {"walls": walls, "light": light}
    if rng.random() < 0.4:
        return {"combatants": combatants, "map": board}
    combatants["foe0"]["lair"] = {"magma": MAGMA}
    if rng.random() < 0.4:
        combatants["horse"] = {"monster": "warhorse", "side": "party", "at": [-3, 1]}
        combatants["hero0"] = combatants["hero0"] | {"riding": "horse"}
        del combatants["hero0"]["at"]
    board, hazards = board | ground(rng), traps(rng)
    return {"combatants": combatants, "map": board, "hazards": hazards}


def region(rng):
    x, y = rng.randrange(9), rng.randrange(9)
    return {"at": [x, y], "to": [x + rng.randrange(3), y + rng.randrange(3)]}


def ground(rng):
    return {
        "walls": [[[4, -2], [4, 11]], [[6.3, 4.1], [9.7, 5.6]]],
        "doors": {"oak": [[4, 1], [4, 2]], "panel": {"between": [[4, 3], [4, 5]], "secret": True}},
        "pits": [region(rng) | {"depth": rng.choice([5, 10, 20])} for _ in range(2)],
        "water": [region(rng)],
        "obstacles": [region(rng)],
        "underwater": rng.random() < 0.15,
    }


def traps(rng):
    return {
        "darts": region(rng) | {"hidden": 11, "do": [{"condition": "prone"}]},
        "trapdoor": region(rng) | {"hidden": 15, "pit": 10},
        "blade": region(rng) | {"attack": 6, "do": [{"attack": "melee", "damage": "1d6 slashing"}]},
    }


def whim(rng, state):
    """A step of the GM's, which the rules may refuse."""
    who = rng.choice(list(state.order))
    steps = [
        {"condition": who, "add": rng.choice(["prone", "stunned"])},
        {"condition": who, "remove": "stunned"},
        {"set": who, "hp": rng.choice([0, 5, 5])},
        {"hide": who, "stealth": 20},
        {"initiative": {who: rng.randrange(25)}},
        {"undo": 1},
    ]
    if state.board.doors:
        door = {rng.choice(["open", "close", "lock", "find"]): rng.choice(["oak", "panel"])}
        steps += [door, {"place": who, "at": [rng.randrange(9), rng.randrange(9)]}]
    return rng.choice(steps)


def legal_step(fight, rng):
    """`Encounter.options`, but for stopping at the first legal one of a shuffle."""
    who = fight.state.turn.who
    candidates = list(fight.ruleset.candidates(fight.state, who))
    candidates.sort(key=lambda each: rng.random() * (4 if "do" in each.step else 1))
    for candidate in candidates:
        few = {key: some(rng, values, 3) for key, values in candidate.choices.items()}
        option = sift(fight, who, candidate._replace(choices=few), fight.ruleset.names(fight.state))
        if option.refusal is None:
            return thaw(option.step | {key: rng.choice(v) for key, v in option.choices.items()})
    raise AssertionError(f"{who} cannot even end its turn")


def setup_of(seed):
    rng = random.Random(seed)
    editions = [["2014"], ["2024"], ["2014", "2024"]][seed % 3]
    return {"seed": seed, "edition": rng.choice(editions)} | setup(rng, editions)


def answer_offers(encounter, rng):
    while offer := encounter.offer:
        takes = offer.choices and rng.random() < 0.6
        step = thaw(rng.choice(offer.choices)) if takes else {"decline": True}
        if encounter.answer(step).refused:
            # Only a choice that a secret of its holder's foe bars is offered and then refused.
            assert encounter.offer is None or step not in thaw(encounter.offer.choices), step


def play(described, moves=MOVES):
    rng, encounter = random.Random(described["seed"]), Encounter.create(described)
    for _ in range(moves):
        answer_offers(encounter, rng)
        fight = encounter._play.fight
        if fight.state.turn.who is None or not any(fight.state.living()):
            break
        if rng.random() < 0.05:
            encounter.declare(whim(rng, fight.state))
            continue
        step = legal_step(fight, rng)
        result = encounter.declare(step)
        assert result.refused is None, (step, result.message())
    return encounter


def check(encounter):
    """The log verifies, is told with no gap in its text, and folds to what a player may know."""
    encounter.view()
    assert verify(encounter._play) is None
    for lang in LANGUAGES:
        story = Story(lang)
        for event in encounter.events():
            story.apply(event)
        texts = [line.text for line in story.lines]
        assert len(texts) > 20
        gaps = [text for text in texts if re.search(r"\b(story|refusal)\.\w|\?|\bNone\b", text)]
        assert not gaps, gaps
    fight = encounter._play.fight
    for viewer in {"hero0"} & fight.state.present.keys():
        known = fold(encounter.events(viewer=viewer)).state
        assert known == fight.ruleset.mask(fight.state, (viewer,))


def main(first, last):
    events, faults = 0, Counter()
    for seed in range(first, last + 1):
        faulthandler.dump_traceback_later(PATIENCE, exit=True)
        try:
            check(encounter := play(setup_of(seed)))
            events += encounter.position
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            if not faults[where.filename, where.lineno]:
                print(f"seed {seed}: {''.join(traceback.format_exception(error, limit=-4))}")
            faults[where.filename, where.lineno] += 1
    print(f"{last - first + 1} fights, {events:,} events, {faults.total()} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
