"""A spell that is cast as a reaction is offered with just the slots that can pay for it."""

import pytest

from turnlog import Encounter

WIZARD = {"classes": {"wizard": 5}}
WITH_A_PACT = {"classes": {"sorcerer": 3, "warlock": 3}}
BLOW = {"by": "orc", "attack": "ida", "dice": {"orc": {"d20": [12]}}}


def casting(slot):
    return {"by": "ida", "cast": "false-life", "slot": slot}


def after(caster, steps, spell="shield", edition="2014"):
    """Each step has a turn of its own, and then it is the orc's."""
    ida = caster | {"hp": 90, "spells": [spell, "false-life"]}
    combatants = {"ida": ida, "orc": {"monster": "ogre"}}
    setup = {"seed": 1, "edition": edition, "combatants": combatants, "order": [*combatants]}
    fight = Encounter.create(setup)
    for step in steps:
        assert fight.declare(step).refused is None
        fight.declare({"turn": "orc"})
        fight.declare({"turn": "ida"})
    fight.declare({"turn": "orc"})
    return fight


def check_offered(fight, spell, levels):
    """Whether it is answered live or in the step's `responses`, any other level is refused."""
    offer = fight.fork().declare(BLOW).offer
    assert [each["slot"] for each in (offer.choices if offer else ())] == levels
    for slot in (1, 2, 3, 4):
        answer = {"by": "ida", "cast": spell, "slot": slot}
        refusal = None if slot in levels else "no-slot"
        assert fight.fork().declare(BLOW | {"responses": [answer]}).responses == [refusal]
        if offer:
            live = fight.fork()
            live.declare(BLOW)
            result = live.answer(answer)
            cast_at = [each.slot for each in result.events if each.type == "spell-cast"]
            assert (result.refused, cast_at) == (refusal, [] if refusal else [slot])


@pytest.mark.parametrize(
    ("spell", "edition"), [("shield", "2014"), ("shield", "2024"), ("hellish-rebuke", "2014")]
)
@pytest.mark.parametrize(
    ("caster", "spent", "levels"),
    [
        (WIZARD, [1, 2, 3], [1, 2, 3]),
        (WIZARD, [1] * 4, [2, 3]),
        (WIZARD, [2] * 3, [1, 3]),
        (WIZARD, [3] * 2, [1, 2]),
        (WIZARD, [1] * 4 + [2] * 3 + [3] * 2, []),
        (WITH_A_PACT, [2] * 3, [1, 2]),
        (WITH_A_PACT, [2] * 4, [1]),
    ],
)
def test_it_is_offered_at_the_levels_with_slots_left(spell, edition, caster, spent, levels):
    check_offered(after(caster, map(casting, spent), spell, edition), spell, levels)


def test_a_made_slot_that_is_spent_and_gone_takes_nothing_from_a_pact_slot():
    made = {"by": "ida", "use": "create-slot", "slot": 2}
    gone = {"effect": "ida", "remove": "created-slot"}
    fight = after(WITH_A_PACT, [made, *map(casting, [2] * 4), gone])
    check_offered(fight, "shield", [1, 2])
    assert fight.view()["combatants"]["ida"]["slots"] == {"1": 4, "2": 1}
