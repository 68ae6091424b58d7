"""The choices of features that a sheet keeps elsewhere: among its spells and its proficiencies."""

from collections.abc import Iterator

from turnlog.core.importers.catalogue import bracketed
from turnlog.core.importers.characters import features, origins
from turnlog.core.importers.characters.draft import ME, Draft
from turnlog.core.importers.characters.record import Feature, Spell
from turnlog.core.importers.found import Json
from turnlog_engine.fifth.formats.glossary import ABILITIES

_TEACHING = {
    "magic-initiate": "spells",
    "fey-touched": "spells",
    "shadow-touched": "spells",
    "pact-of-the-tome": "cantrips",
    "blessed-warrior": "cantrips",
    "druidic-warrior": "cantrips",
}
"""The features that give spells of one's choice, each with the setting that holds these."""
_OF_SPELLS = _TEACHING | {"signature-spells": "chosen", "spell-mastery": "chosen"}
_MOST_SPELLS = 8


def add_chosen_spells(draft: Draft) -> None:
    """Those that the sheet puts under a feature, or else those that nothing else accounts for."""
    owned = features.owned_ids(draft).intersection(_OF_SPELLS)
    if not owned:
        return
    having = [(features.id_among(draft, each, owned), each) for each in draft.character.features]
    settled = {id_ for id_, each in having if id_ and _take_stated(draft, id_, each)}
    open_ = [id_ for id_ in _TEACHING if id_ in owned - settled and not _is_set(draft, id_)]
    # With two that could have given a spell, it would be a guess which did.
    if len(open_) == 1 and (spells := _unaccounted(draft)):
        feature = next((each for id_, each in having if id_ == open_[0]), Feature(open_[0]))
        if any(_take(draft, open_[0], each) for each in _ways(draft, open_[0], feature, spells)):
            names = (each.name for each in _as_listed(draft, spells))
            draft.note(
                "spells-taken-as-chosen", name=feature.name, names=list(dict.fromkeys(names))
            )


def add_chosen_training(draft: Draft) -> None:
    """Resilient and Weapon Master give the proficiencies that nothing else on the sheet does."""
    sheet, library = draft.fight().fight.state[ME].sheet, draft.known.library
    listed = list(dict.fromkeys(draft.character.proficiencies))
    saves = [each for each in listed if each in ABILITIES and not sheet.proficient(each)]
    weapons = [
        each
        for each in listed
        if each in library.ids("weapons")
        and not sheet.proficient(each, library.get("weapons", each).category)
    ]
    for id_, settings in (
        ("resilient", {"ability": saves}),
        ("weapon-master", {"learned": weapons}),
    ):
        if id_ in draft.keys.get("features", ()) and any(settings.values()):
            _take(draft, id_, settings)


def _take_stated(draft: Draft, id_: str, feature: Feature) -> bool:
    """As many as the rules allow it. The rest keep the uses that the sheet gives them."""
    stated = dict.fromkeys(filter(None, (_spell_id(draft, name) for name in feature.spells)))
    taken: list[str] = []
    best = None
    for spell in list(stated)[:_MOST_SPELLS]:
        ways = _ways(draft, id_, feature, [*taken, spell])
        if way := next((each for each in ways if _with(draft, id_, each)), None):
            taken, best = [*taken, spell], way
    return best is not None and _take(draft, id_, best)


def _ways(draft: Draft, id_: str, feature: Feature, spells: list[str]) -> Iterator[Json]:
    """Its settings, first with the class or the ability that the sheet names."""
    known, chosen = draft.known, {_OF_SPELLS[id_]: spells}
    named = [*bracketed(feature.name), feature.name.partition(":")[2], *feature.choices]
    classes = [origins.find_class(known, each) for each in named if each]
    cast = _as_listed(draft, spells)
    abilities = [*(known.among(ABILITIES, each) for each in named), *(e.ability for e in cast)]
    if ability := next(filter(None, abilities), None):
        yield chosen | {"ability": ability}
        every = known.library.ids("classes")
        classes += [each for each in every if known.get("classes", each).ability == ability]
    yield from (chosen | {"class": each} for each in classes if each)
    yield chosen


def _unaccounted(draft: Draft) -> list[str]:
    """The sheet's spells that no feature gives, and that are not cast as those of its classes."""
    state = draft.fight().fight.state
    had, classes = state.book.spells(state, state[ME]), state[ME].sheet.classes
    found = ((_spell_id(draft, each.name, each.alias), each) for each in draft.character.spells)
    spare = (
        id_
        for id_, each in found
        if id_ and id_ not in had
        if each.ability or classes.keys().isdisjoint(draft.known.library.spell(id_).classes)
    )
    return list(dict.fromkeys(spare))


def _as_listed(draft: Draft, ids: list[str]) -> list[Spell]:
    return [e for e in draft.character.spells if _spell_id(draft, e.name, e.alias) in ids]


def _spell_id(draft: Draft, *names: str) -> str | None:
    return next(filter(None, (draft.known.find("spells", each) for each in names if each)), None)


def _is_set(draft: Draft, id_: str) -> bool:
    return any(isinstance(each, dict) and id_ in each for each in draft.keys.get("features", ()))


def _with(draft: Draft, id_: str, settings: Json) -> list[Json | str] | None:
    """Its features with this one so set, if the rules accept that."""
    trait = draft.known.trait({id_: settings})
    key = next(iter(settings))

    def is_replaced(each: Json | str) -> bool:
        """Magic Initiate can be taken twice, so only a part of this choice gives way to it."""
        if isinstance(each, str) or id_ not in each:
            return each == id_
        return set(each[id_].get(key, ())) <= set(settings[key])

    listed = [*(each for each in draft.keys.get("features", ()) if not is_replaced(each)), trait]
    return listed if trait and draft.accepts(features=listed) else None


def _take(draft: Draft, id_: str, settings: Json) -> bool:
    listed = _with(draft, id_, settings)
    draft.set(features=listed)
    return listed is not None
