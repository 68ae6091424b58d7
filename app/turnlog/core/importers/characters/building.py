"""The steps from a character to a combatant, in their order."""

from turnlog.core.importers.characters import choices, equipment, features, magic, numbers
from turnlog.core.importers.characters.draft import ME, Draft
from turnlog.core.importers.characters.record import Character
from turnlog.core.importers.found import Found
from turnlog_engine.fifth.formats.glossary import CONDITIONS, DAMAGE_TYPES, SKILLS, TOOLS
from turnlog_events.errors import BadInput

MOST_CHARACTERS = 50
MOST_ENTRIES = 1_000
MOST_WEAPONS = 100


def add_character(character: Character, found: Found) -> None:
    _check_size(character, found)
    draft = Draft(character, found)
    try:
        _write(draft)
    except BadInput as error:
        error.path = error.path[2:] if error.path[:2] == ("combatants", ME) else error.path
        raise BadInput(f"{character.name}: {error}") from None
    for why, names in character.left_out.items():
        draft.note(why, names=list(dict.fromkeys(names)))
    if character.has_spent:
        draft.note("spent")
    found.add(character.name, {"edition": character.edition} | draft.keys)


def _check_size(character: Character, found: Found) -> None:
    if len(found.combatants) >= MOST_CHARACTERS:
        raise BadInput(f"a file is limited to {MOST_CHARACTERS} characters")
    lists = (len(character.features), len(character.spells), len(character.items))
    if max(lists) > MOST_ENTRIES or len(character.weapons) > MOST_WEAPONS:
        each = f"{MOST_ENTRIES:,} features, spells and items each"
        raise BadInput(
            f"{character.name}: a sheet is limited to {each}, and {MOST_WEAPONS} weapons"
        )


def _write(draft: Draft) -> None:
    character = draft.character
    if not character.classes:
        draft.note("no-class")
        draft.set(max_hp=max(character.max_hp or 0, 1), side="party")
    known_origins = features.add_origins(draft)
    features.add_features(draft, known_origins)
    choices.add_chosen_spells(draft)
    choices.add_chosen_training(draft)
    equipment.add_armor(draft)
    weapons = equipment.add_weapons(draft)
    equipment.add_items(draft)
    _add_body(draft)
    _add_training(draft)
    magic.add_spells(draft)
    draft.write_own_lines()
    magic.add_granted_spells(draft)
    if character.traits and not draft.adjust(*character.traits):
        draft.note("bonuses-lost")
    numbers.match_sheet(draft, weapons)


def _add_body(draft: Draft) -> None:
    """Only what its race and features do not give it already."""
    character, sheet = draft.character, draft.fight().fight.state[ME].sheet
    speeds = {mode: feet for mode, feet in character.speeds.items() if feet > 0}
    draft.set(
        size=character.size != sheet.size and character.size,
        speed=not speeds.items() <= sheet.speeds.items() and {**sheet.speeds, **speeds},
        senses={k: feet for k, feet in character.senses.items() if feet > sheet.senses.get(k, 0)},
    )
    for key, names in character.defences.items():
        ids = CONDITIONS if key == "condition_immunities" else DAMAGE_TYPES
        found = {name: draft.known.among(ids, name) for name in names}
        draft.set(**{key: list(dict.fromkeys(filter(None, found.values())))})
        for name in (name for name, id_ in found.items() if id_ is None):
            character.leave_out("defence-not-taken", name)


def _add_training(draft: Draft) -> None:
    character, sheet = draft.character, draft.fight().fight.state[ME].sheet
    library = draft.known.library

    def is_new(id_: str) -> bool:
        kind = library.get("weapons", id_).category if id_ in library.ids("weapons") else None
        return not (id_ in sheet.trained or sheet.proficient(id_, kind))

    def rolled(ids: list[str]) -> list[str]:
        return [id_ for id_ in dict.fromkeys(ids) if id_ in SKILLS or id_ in TOOLS]

    draft.set(
        skills=[each for each in rolled(character.skills) if each not in character.expertise],
        expertise=rolled(character.expertise),
        skill_bonuses=character.skill_bonuses,
        proficiencies=list(filter(is_new, dict.fromkeys(character.proficiencies))),
    )
