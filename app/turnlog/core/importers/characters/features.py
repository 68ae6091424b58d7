"""A sheet's classes, race and features: by their ids where known, and else by name."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from turnlog.core.importers.catalogue import bracketed, spellings
from turnlog.core.importers.characters import origins
from turnlog.core.importers.characters.draft import ME, Draft
from turnlog.core.importers.characters.record import ClassLevels, Feature
from turnlog.core.importers.found import id_of, present
from turnlog_engine.fifth.formats.glossary import ABILITIES
from turnlog_engine.fifth.telling import coverage
from turnlog_engine.kernel.stems import ids_by_stem, stem
from turnlog_engine.kernel.yaml_text import flat_map

_HEADINGS = re.compile(
    "|".join(flat_map(Path(__file__).with_name("headings.yaml").read_bytes()).values())
)
_MOST_WORDS_OF_A_CHOICE = 4
_OTHER_NAMES = {"circle-of-the-land-spells": "circle-spells"}


def add_origins(draft: Draft) -> set[str]:
    """Returns the names of those that are known, and so bring their own features."""
    character = draft.character
    ids = [_class_id(draft, each) for each in character.classes]
    classes: dict[str, int] = {}
    for id_, each in zip(ids, character.classes, strict=True):
        classes[id_] = classes.get(id_, 0) + each.level
    draft.set(classes=classes, abilities=character.abilities)
    draft.fight()
    known = {character.race} if character.race and _add_race(draft) else set()
    for id_, each in zip(ids, character.classes, strict=True):
        if id_ in draft.known.library.ids("classes"):
            known.add(each.name)
        if each.subclass and _add_subclass(draft, id_, each):
            known.add(each.subclass)
    return known


def add_features(draft: Draft, known_origins: set[str]) -> None:
    """Those that are known go first, as one of them may bring another."""
    owned, taken = owned_ids(draft), set()
    features = draft.character.features
    for feature in features:
        if _take(draft, feature, owned, known_origins):
            taken.add(feature)
            owned = owned_ids(draft)
    taken |= {each for each in features if each.kind != "feat" and id_among(draft, each, owned)}
    for feature in (each for each in features if each not in taken):
        whole = feature.part_of or feature.chosen_for
        is_given = (whole or feature).comes_with in known_origins
        if feature.guessed or _is_heading(feature) or _is_ability(draft, feature):
            continue
        if feature.part_of in taken or (is_given and not (feature.time or feature.chosen_for)):
            draft.character.leave_out("part-of-known", feature.name)
        else:
            limit = present(uses=feature.uses, per=feature.uses and feature.per)
            details = {"time": feature.time, **limit, "traits": feature.traits}
            draft.keep_by_name("features", feature.name, **details)


def _take(draft: Draft, feature: Feature, owned: set[str], known_origins: set[str]) -> bool:
    """Whether it is on the combatant now."""
    if feature.chosen_for and feature.name not in feature.chosen_for.choices:
        return True
    if _choose(draft, feature, owned):
        return True
    # A halfling's Lucky is not the feat, nor is a subclass's feature another's of that name.
    if feature.comes_with in known_origins:
        return False
    is_new = feature.kind == "feat" or not id_among(draft, feature, owned)
    return is_new and _add_known(draft, feature, owned)


def _is_ability(draft: Draft, feature: Feature) -> bool:
    """As chosen for spells, or to be raised. That is in the numbers."""
    return draft.known.among(ABILITIES, feature.name) is not None


def _class_id(draft: Draft, levels: ClassLevels) -> str:
    for name in (levels.alias, levels.name):
        if name and (id_ := origins.find_class(draft.known, name)):
            return id_
    draft.found.homebrew.setdefault("classes", {})[id_of(levels.name)] = {
        "name": levels.name,
        "hit_die": levels.hit_die,
        "saves": [],
        "proficiencies": ["simple"],
        **present(casting=levels.casting, ability=levels.ability),
    }
    draft.keep_by_name("features", levels.name)
    draft.note("unknown-class", name=levels.name)
    return id_of(levels.name)


def _add_subclass(draft: Draft, class_: str, levels: ClassLevels) -> bool:
    names = list(filter(None, (levels.subclass, levels.subclass_alias)))
    found = [origins.find_subclass(draft.known, class_, name) for name in names]
    found += [_chosen_id(draft, name) for name in names]
    if any(id_ and draft.append("features", id_) for id_ in found):
        for choice in bracketed(levels.subclass):
            _settle(draft, _listed(draft), choice)
        return True
    draft.keep_by_name("features", levels.subclass)
    return False


def _add_race(draft: Draft) -> bool:
    """A subrace that is not known has the race's traits, and stays by name."""
    character = draft.character
    names = filter(None, (character.race, character.race_alias))
    tried = [origins.find_race(draft.known, name) for name in names]
    race, rest = min(tried, key=lambda pair: (pair[0] is None, len(pair[1])))
    if race and draft.take(race=race) and (not rest or _settle(draft, _listed(draft), *rest)):
        return True
    draft.keep_by_name("features", character.race)
    return False


def _listed(draft: Draft) -> list[str]:
    """The features on its sheet that have no settings yet."""
    return [each for each in draft.fight().fight.state[ME].sheet.features if isinstance(each, str)]


def owned_ids(draft: Draft) -> set[str]:
    state = draft.fight().fight.state
    me = state[ME]
    listed = map(origins.trait_id, me.sheet.features)
    return {*listed, *state.book.sources(me.kit), *state.book.actions(state, me)}


def _names(feature: Feature) -> Iterator[str]:
    """`Fighting Style: Defense` may be `Defense`, and `Crusher: Critical` a part of `Crusher`."""
    head, colon, tail = feature.name.partition(":")
    yield from filter(None, (feature.name, feature.alias, tail.strip()))
    yield from filter(None, (_OTHER_NAMES.get(id_of(each)) for each in spellings(head)))
    if colon and not _HEADINGS.fullmatch(id_of(head)):
        yield head
    if _is_heading(feature):
        yield from bracketed(feature.name)


def id_among(draft: Draft, feature: Feature, ids: set[str]) -> str | None:
    return next(filter(None, (draft.known.among(ids, name) for name in _names(feature))), None)


def _is_heading(feature: Feature) -> bool:
    names = (*spellings(feature.name), feature.alias)
    return any(_HEADINGS.fullmatch(id_of(name)) for name in names if name)


def _chosen_id(draft: Draft, name: str, barred: Container[str] = ()) -> str | None:
    """Of what a character can have, and no word of the rules or trait of a monster."""
    library = draft.known.library
    ids = draft.known.all_among(library.ids("features"), name)
    return next(
        (id_ for id_ in ids if id_ not in barred and coverage.is_chosen(library, id_)), None
    )


def _of_other_classes(draft: Draft) -> set[str]:
    """A class that is not known may have any of them."""
    granted, own = origins.granted_by_class(draft.known), draft.keys.get("classes", {})
    if not own or own.keys() - granted.keys():
        return set()
    return set().union(*granted.values()).difference(*(granted[each] for each in own))


def _add_known(draft: Draft, feature: Feature, owned: set[str]) -> bool:
    # In free text, a fighter's "Ответный удар" is the manoeuvre, and not a barbarian's feature.
    foreign = set() if feature.comes_with else _of_other_classes(draft)
    ids = (_chosen_id(draft, name, foreign) for name in _names(feature))
    return any(id_ and (id_ in owned or draft.append("features", id_)) for id_ in ids)


def _choose(draft: Draft, feature: Feature, owned: set[str]) -> bool:
    """List it with the choice that the sheet has made for it, such as a dragon or a totem."""
    made = [*feature.choices, *bracketed(feature.name), feature.name.partition(":")[2]]
    if not any(made):
        return False
    names = list(_names(feature))
    ids = [draft.known.among(owned, name) or _chosen_id(draft, name) for name in names]
    settled = [each for each in made if each and _settle(draft, list(filter(None, ids)), each)]
    feature.choices = [each for each in feature.choices if each not in settled]
    return bool(settled)


def _settle(draft: Draft, features: list[str], *choices: str) -> bool:
    for setting in (each for choice in choices for each in _settings(draft, choice)):
        for id_ in features:
            trait = draft.known.trait({id_: setting})
            others = [each for each in draft.keys.get("features", ()) if each not in (id_, trait)]
            if isinstance(trait, dict) and draft.take(features=[*others, trait]):
                return True
    return False


def _settings(draft: Draft, choice: str) -> Iterator[str | list[str]]:
    """`Black Dragon` may be the setting `black`, and `Whip, Rapier` a list."""
    if "," in choice:
        yield [id_of(each) for each in choice.split(",")]
    words = id_of(choice).split("-")
    by_stem = ids_by_stem(draft.known.library.names.folders)
    for text in dict.fromkeys((id_of(choice), *words[:_MOST_WORDS_OF_A_CHOICE])):
        if not text.isdigit():
            yield from dict.fromkeys((text, *by_stem.get(stem(text), ())))
