"""Setting the autopilot a turn, and reading what it did."""

from turnlog import Encounter

DUMMY = {"side": "party", "hp": 300, "ac": 10}


def begin(combatants, **more):
    return Encounter.create({"seed": 1, "combatants": combatants, "order": [*combatants], **more})


def turn(fight):
    """The steps of the turn under way, but for its end."""
    before = fight.position
    fight.autopilot(ask=False)
    assert not [each for each in fight.events(before) if each.type == "refused"]
    steps = [each.step for each in fight.events(before) if each.type == "declared"]
    return [step.without("by", "player") for step in steps if step.get("do") != "end-turn"]


def hurt(fight):
    return {each.who for each in fight.events() if each.type == "damaged"}


def at(fight, who):
    return fight.view()["combatants"][who]["at"]
