"""A player's own log: it opens, and says of no secret number that it is 0."""

import pytest

from turnlog import Encounter, to_json
from turnlog.core.reports.report import known_play
from turnlog_events.logfile import write_log

FIGHTER = {"classes": {"fighter": 3}, "hp": 28, "weapons": ["longsword"]}


@pytest.mark.parametrize(("at", "move"), [({"at": [0, 0]}, [2, 0]), ({}, 10)], ids=["map", "none"])
def test_the_log_of_one_who_joins_after_a_friend_has_moved_opens(at, move, tmp_path):
    fight = Encounter.create({"combatants": {"bran": FIGHTER | at}})
    fight.declare({"by": "bran", "move": move})
    fight.declare({"join": {"tom": FIGHTER}})
    write_log(tmp_path / "tom.turnlog", known_play(fight._play, ("tom",)).log.batches())
    assert Encounter.open(tmp_path / "tom.turnlog").view()["combatants"]["bran"]["movement"] == 20


def test_a_number_that_a_player_does_not_know_is_null():
    combatants = {"bran": FIGHTER | {"at": [0, 0]}, "ogre": {"monster": "ogre", "at": [2, 0]}}
    fight = Encounter.create({"seed": 1, "combatants": combatants, "order": ["ogre", "bran"]})
    for step in (
        {"damage": "ogre", "portions": ["5 fire"]},
        {"by": "ogre", "save": "dex", "dc": 10},
        {"by": "ogre", "move": [1, 0]},
        {"by": "ogre", "attack": "bran"},
        {"turn": "bran"},
        {"by": "bran", "shove": "ogre"},
        {
            "by": "ogre",
            "do": "hide",
            "cover": "total",
            "overrule": {"reason": "so", "outcome": "success"},
        },
    ):
        assert not fight.declare(step).refused
    told = list(map(to_json, fight.events(viewer="bran")))
    of_ogre = {each["type"]: each for each in told if each.get("who") == "ogre"}
    secret = {
        "joined": ["hp"],
        "damaged": ["hp", "temp_hp", "absorbed"],
        "checked": ["total"],
        "moved": ["cost", "feet"],
        "attack-rolled": ["total"],
    }
    assert {of_ogre[kind][key] for kind, keys in secret.items() for key in keys} == {None}
    assert of_ogre["damaged"]["total"] == 5
    assert next(each for each in told if each["type"] == "contested")["against"] is None
    assert next(each for each in told if each.get("knows") == "unknown")["stealth"] is None
    glimpse = next(each["creature"] for each in told if each["type"] == "glimpsed")
    assert glimpse["id"] == "ogre"
    assert {glimpse[key] for key in ("hp", "max_hp", "temp_hp", "ac")} == {None}
    assert {of_ogre["joined"]["sheet"][key] for key in ("max_hp", "level", "type")} == {None}


def _struck_by(monster, wanted, kind="use"):
    """Bran is missed by a foe, and has an answer of his own to some foes."""
    trigger = {"moment": "attack-over", "roles": {"target": {"is": "me"}, "attacker": wanted}}
    power = {"time": "reaction", "trigger": trigger, "do": [{"temp_hp": 5}]}
    homebrew = {
        "features": {"ward": {"actions": {"ward": power}}},
        "spells": {"warding": power | {"level": 0, "range": "self"}},
    }
    has = {"features": ["ward"]} if kind == "use" else {"spells": ["warding"]}
    bran = {"classes": {"cleric": 3}, "at": [0, 0], **has}
    foe = {"monster": monster, "name": "Stranger", "at": [1, 0]}
    combatants = {"foe": foe, "bran": bran}
    setup = {"seed": 1, "homebrew": homebrew, "combatants": combatants, "order": [*combatants]}
    fight = Encounter.create(setup)
    assert not fight.declare({"by": "foe", "attack": "bran", "dice": {"foe": {"d20": 1}}}).refused
    return fight


def _offers(fight):
    told = map(to_json, fight.events(viewer="bran"))
    return [each["choices"] for each in told if each["type"] == "offered"]


@pytest.mark.parametrize("kind", ["use", "cast"])
@pytest.mark.parametrize(
    "wanted",
    [{"types": "undead"}, {"hp_above": 20}, {"int_at_most": 3}, {"monsters": "zombie"}],
    ids=lambda wanted: next(iter(wanted)),
)
def test_an_offer_does_not_tell_whether_a_foe_fits_its_trigger(wanted, kind):
    fits, does_not = (_struck_by(each, wanted, kind) for each in ("zombie", "bandit"))
    assert len(_offers(fits)) == 1
    assert _offers(does_not) == _offers(fits)
    (answer,) = _offers(fits)[0]
    by_the_gm = _struck_by("bandit", wanted, kind).answer(answer)
    assert [each.refusal.rule for each in by_the_gm.events if each.type == "answered"] == [
        "not-offered"
    ]
    for fight, gained in ((fits, 5), (does_not, 0)):
        assert not fight.answer(answer | {"player": ["bran"]}).refused
        bran = fight.view()["combatants"]["bran"]
        assert (bran["temp_hp"], bran["reaction"]) == (gained, not gained)


@pytest.mark.parametrize(("monster", "charges"), [("ghoul", 11), ("giant-spider", 12)])
def test_a_standing_order_spends_nothing_on_a_trigger_that_only_seems_to_be_there(monster, charges):
    bran = {"classes": {"fighter": 9}, "items": ["scarab-of-protection"]}
    combatants = {"foe": {"monster": monster}, "bran": bran}
    fight = Encounter.create({"seed": 1, "combatants": combatants, "order": [*combatants]})
    fight.declare({"by": "bran", "standing": "scarab-of-protection", "order": "always"})
    dice = {"foe": {"d20": 19}, "bran": {"d20": 1}}
    weapon = "claws" if monster == "ghoul" else "bite"
    fight.declare({"by": "foe", "attack": "bran", "with": weapon, "dice": dice})
    bran = fight.view()["combatants"]["bran"]
    assert bran["uses"]["scarab-of-protection"] == charges
    assert bran["reaction"] == (charges == 12)
    told = [each.why for each in fight.events(viewer="bran") if each.type == "unaffected"]
    assert told == ["unmet-trigger"] * (charges == 12)


@pytest.mark.parametrize("wanted", [{"beyond": 5}, {"smallest": "large"}, {"has": "prone"}])
def test_nothing_is_offered_where_it_is_plain_that_a_foe_does_not_fit(wanted):
    assert _offers(_struck_by("bandit", wanted)) == []
