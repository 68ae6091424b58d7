"""Every monster uses each of its attacks, actions and legendary actions on a helpless post.

What should happen is read from the stat block's file, apart from the engine: once with every save
failed, and once with every save made.
"""

import itertools
from pathlib import Path

import pytest
import yaml

from support.stat_blocks import (
    BLOCKS,
    comes_to,
    legendary_options,
    listed,
    maps_within,
    modifier,
    proficiency,
)
from turnlog import Encounter, to_json
from turnlog_engine.fifth.library import BUILT_IN, files, path_of

SHARED = {
    id_: yaml.safe_load(path.read_text("utf-8"))
    for id_ in files("features")
    if (path := path_of("features", id_)).suffix == ".yaml" and path.parent.name == "monsters"
}
HP = 2_000
FACE = 2
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")

# What must have happened first, by the id of what is used, or by that and its monster's.
GRAB = {"by": "it", "grapple": "post", "dice": {"it": {"d20": 20}, "post": {"d20": 1}}}
NEXT_TURN = {"turn": "it"}
HELD = [GRAB, NEXT_TURN]
PRONE = [{"condition": "post", "add": "prone"}]
CHARMED = [{"condition": "post", "add": "charmed", "source": "it"}]
FIRST = {
    "stomp": PRONE,
    "elk hooves": PRONE,
    "giant-elk hooves": PRONE,
    "swallow": HELD,
    "chomp": HELD,
    "fling": HELD,
    "tentacle-slam": HELD,
    "chuul tentacles": HELD,
    "shambling-mound engulf": HELD,
    "vampire bite": HELD,
    "vampire-spawn bite": HELD,
    "draining-kiss": CHARMED,
    "psychic-drain": CHARMED,
    "phantasms": [{"map": {"light": "dim"}}],
    "deadly-leap": [{"by": "it", "move": [0, 1]}],
}
# These answer a moment or need more of a scene. Each is played in scenarios/monsters.
IN_SCENARIOS = {
    "animate-trees", "antennae", "bound", "confer-fire-resistance", "consume-life",
    "create-specter", "death-glare", "ethereal-stride", "nightmare-haunting", "reel",
    "legendary-resistance", "rock-catching", "shield", "unnerving-mask", "wall-of-ice",
}  # fmt: skip


def actions_of(block):
    """Those of the stat block, of its own traits, and of the shared traits that are data."""
    shared = (SHARED.get(each, {}) for each in block.get("features", ()) if isinstance(each, str))
    own = (each for each in block.get("traits", {}).values() if isinstance(each, dict))
    return {k: v for each in (*shared, *own, block) for k, v in each.get("actions", {}).items()}


def cases(key):
    parts = {
        id_: actions_of(block) if key == "actions" else block.get(key, {})
        for id_, block in BLOCKS.items()
    }
    return [(id_, name) for id_, found in parts.items() for name in found]


def scene(monster, name, saves):
    block = BLOCKS[monster]
    span = {"large": 2, "huge": 3, "gargantuan": 4}.get(block["size"], 1)
    within = block["type"] == "swarm" or name in ("whirlwind", "whelm")
    # Each failure is by less than 5, and each success is certain.
    dcs = [each["dc"] for each in maps_within(declared(block, name)) if "save" in each]
    post = {
        "hp": HP - 100,
        "max_hp": HP,
        "ac": 0,
        "size": "small",
        "side": "party",
        "at": [0 if within else span, 0],
        "abilities": {"str": 3},
        "save_bonuses": dict.fromkeys(ABILITIES, 50 if saves else min(dcs, default=0) - 11),
    }
    it = {"monster": monster, "at": [0, 0], "hp": 900, "max_hp": 1_000}
    setup = {"seed": 1, "combatants": {"it": it, "post": post}, "order": ["it", "post"]}
    fight = Encounter.create(setup)
    for step in FIRST.get(f"{monster} {name}", FIRST.get(name, ())):
        assert play(fight, step).refused is None
    return fight


def declared(block, name):
    return (legendary_options(block) | actions_of(block) | block.get("attacks", {}))[name]


def play(fight, step):
    """Every d20 of the post's shows 10, the monster's 15, and every other die 2."""
    others = {f"d{sides}": [FACE] * 26 for sides in (4, 6, 8, 10, 12)}
    dice = {"it": others | {"d20": [15] * 9}, "post": {"d20": [10] * 9}}
    return fight.declare({"dice": dice} | step, ask=False)


def foretold(do, saves, choice=None):
    """The damage and the conditions that a `do` list gives the post."""
    damage, conditions = 0, set()
    for each in do:
        branch = "if" in each and each["if"].keys() & {"has_mine", "hp_at_most", "status"}
        if branch or "when" in each or each.get("choice", choice) != choice or "to" in each:
            continue
        dealt = comes_to(each.get("damage", 0), lambda sides: FACE)
        if "save" in each and saves:
            dealt = dealt // 2 if each.get("half") else 0
        inner = each.get("success" if saves else "fail", []) + each.get("each", [])
        more, imposed = foretold(inner + each.get("hit", []), saves, choice)
        damage += dealt + more
        conditions |= imposed | {*listed(each.get("condition"))}
        conditions |= {"grappled"} if "grapple" in each else set()
    return damage, conditions | ({"prone"} if "unconscious" in conditions else set())


def reminders_foretold(do, saves):
    """Those that come whatever the post is like."""
    for each in (each for each in do if not each.keys() & {"if", "when", "choice"}):
        yield from listed(each.get("gm"))
        yield from reminders_foretold(each.get("success" if saves else "fail", []), saves)


def reminded(fight, before):
    return {each.reminder for each in fight.events(before) if each.type == "left-to-gm"}


def attack_foretold(attack, saves):
    damage, conditions = foretold(attack.get("on_hit", []), saves)
    bonuses = [
        each["damage-bonus"]["add"] for each in attack.get("traits", ()) if "damage-bonus" in each
    ]
    own = sum(comes_to(each, lambda sides: FACE) for each in (attack.get("damage", 0), *bonuses))
    return damage + own, conditions


def suffered(fight, before, source):
    """The post's damage and new conditions since `before`."""
    events = [to_json(each) for each in fight.events(before)]
    own = [each for each in events if each.get("who") == "post"]
    begun = (each for each in own if each["type"] == "effect-began")
    wounds = (each for each in own if each["type"] == "damaged" and each["source"] in source)
    return sum(e["total"] for e in wounds), {name for e in begun for name in e["conditions"]}


def ways(do):
    return (False, True) if any("save" in each for each in maps_within(do)) else (False,)


@pytest.mark.parametrize(("monster", "name"), cases("attacks"))
def test_an_attack_has_its_bonus_its_damage_and_its_riders(monster, name):
    attack = BLOCKS[monster]["attacks"][name]
    for saves in ways(attack):
        fight = scene(monster, name, saves)
        before = fight.position
        result = play(fight, {"by": "it", "attack": "post", "with": name})
        assert (result.refused, result.outcome) == (None, "hit")
        rolled = next(each for each in result.events if each.type == "attack-rolled")
        assert rolled.total == 15 + attack["bonus"]
        expected = attack_foretold(attack, saves)
        assert suffered(fight, before, [name]) == expected
        assert set(reminders_foretold(attack.get("on_hit", []), saves)) <= reminded(fight, before)
        assert expected != (0, set()) or saves or fight.view()["combatants"]["post"]["effects"]


def aimed(power, name):
    step = {"use": name}
    if power.get("point"):
        return step | {"point": [0, 2]}
    if "everyone" in power or ("range" not in power and "sphere" in power.get("area", {"sphere"})):
        return step
    return step | {"targets": ["post"]}


def check_power(monster, name, power, declare):
    block, choices = BLOCKS[monster], power.get("choices", [None])
    for saves in ways(power):
        for choice in choices[:1] if name == "roar" else choices:
            fight = scene(monster, name, saves)
            was, before = fight.view()["combatants"], fight.position
            step = {"by": "it", **aimed(power, name), **({"choice": choice} if choice else {})}
            events = declare(fight, step)
            now = fight.view()["combatants"]
            damage, conditions = foretold(power["do"], saves, choice)
            if "range" not in power and "area" not in power:
                assert conditions <= set(now["it"]["conditions"])
            else:
                bites = sum("weapon_attack" in each for each in power["do"])
                bite = attack_foretold(block["attacks"]["bite"], saves) if bites else (0, set())
                expected = (damage + bite[0], conditions | bite[1])
                assert suffered(fight, before, [name, "bite"]) == expected
            assert set(reminders_foretold(power["do"], saves)) <= reminded(fight, before)
            for each in power["do"]:
                if each.get("choice", choice) == choice:
                    check_operation(each, name, was, now, events)


def check_operation(operation, name, was, now, events):
    """What is neither damage nor a condition."""
    if "heal" in operation:
        gained = sum(now[who]["hp"] - was[who]["hp"] for who in now)
        assert gained == comes_to(operation["heal"], lambda sides: FACE)
    if operation.keys() & {"teleport", "travel"} or (
        operation.get("move") and "mode" not in operation
    ):
        assert now["it"]["at"] == [0, 2]
    if operation.keys() & {"effect", "zone", "form", "shine", "banish"}:
        assert operation.get("name", name) in [e.name for e in events if e.type == "effect-began"]
    if "form" in operation:
        assert now["it"]["size"] == operation.get("size", now["it"]["size"])
        assert now["it"]["ac"] == operation.get("ac", now["it"]["ac"])
        assert now["it"]["speed"] in operation.get("speed", {0: now["it"]["speed"]}).values()
    if "save" in operation:
        assert operation["dc"] in [each.dc for each in events if each.type == "checked"]
    if "take" in operation:
        assert [each.what for each in events if each.type == "checked"] == ["perception"]


def as_action(fight, step):
    result = play(fight, step)
    assert result.refused is None
    return result.events


def as_legendary_action(fight, step):
    play(fight, {"turn": "post"})
    result = play(fight, {"turn": "it", "responses": [step]})
    assert list(result.responses) == [None]
    answered = next(i for i, each in enumerate(result.events) if each.type == "answered")
    return result.events[answered:]


ACTIONS = [case for case in cases("actions") if case[1] not in {*IN_SCENARIOS, "parry"}]
OPTIONS = [(id_, name) for id_, block in BLOCKS.items() for name in legendary_options(block)]


@pytest.mark.parametrize(("monster", "name"), ACTIONS)
def test_an_action_does_what_it_lists(monster, name):
    check_power(monster, name, actions_of(BLOCKS[monster])[name], as_action)


@pytest.mark.parametrize("monster", [id_ for id_, name in cases("actions") if name == "parry"])
def test_a_parry_adds_just_so_much(monster):
    block = BLOCKS[monster]
    guard = block["ac"] + block["actions"]["parry"]["do"][0]["adjust"]
    for total, outcome in ((guard - 1, "miss"), (guard, "hit")):
        foe = {"hp": 9, "attacks": {"sword": {"bonus": total - 10, "damage": "1 slashing"}}}
        combatants = {"foe": foe, "it": {"monster": monster}}
        fight = Encounter.create({"combatants": combatants, "order": ["foe", "it"]})
        parry = [{"by": "it", "use": "parry"}]
        step = {"by": "foe", "attack": "it", "dice": {"foe": {"d20": 10}}, "responses": parry}
        assert fight.declare(step, ask=False).outcome == outcome


@pytest.mark.parametrize(("monster", "name"), OPTIONS)
def test_a_legendary_action_is_taken_between_turns_and_paid_for(monster, name):
    block = BLOCKS[monster]
    option = legendary_options(block)[name]

    def declare(fight, step):
        events = as_legendary_action(fight, step)
        spent = [e.amount for e in events if e.type == "used" and e.resource == "legendary-actions"]
        assert spent[0] == option.get("cost", 1)
        return events

    if "do" in option:
        check_power(monster, name, option, declare)
    for weapon in listed(option.get("attack")):
        fight = scene(monster, weapon, saves=False)
        events = declare(fight, {"by": "it", "attack": "post", "with": weapon})
        assert [(e.with_, e.outcome) for e in events if e.type == "attack-rolled"] == [
            (weapon, "hit")
        ]
    for action in listed(option.get("use")):
        check_power(monster, action, block["actions"][action], declare)
    if "cast" in option:
        spell = {"lich": "ray-of-frost", "androsphinx": "sacred-flame"}.get(monster, "mage-hand")
        aim = {} if spell == "mage-hand" else {"targets": ["post"]}
        events = declare(scene(monster, name, saves=False), {"by": "it", "cast": spell, **aim})
        assert [each.spell for each in events if each.type == "spell-cast"] == [spell]


def test_the_actions_that_are_left_out_here_are_played_in_scenarios():
    folder = Path(__file__).with_name("scenarios") / "monsters"
    scenarios = [yaml.safe_load(path.read_text("utf-8")) for path in folder.iterdir()]
    used = {each.get("use") for each in maps_within(scenarios) if "refused" not in each}
    assert IN_SCENARIOS - used == set()


@pytest.mark.parametrize(
    "monster", [id_ for id_, block in BLOCKS.items() if "multiattack" in block]
)
def test_a_multiattack_holds_its_attacks_and_no_more(monster):
    block = BLOCKS[monster]
    for routine in listed(block["multiattack"]):
        posts = {id_: {"hp": HP, "side": "party"} for id_ in ("one", "two")}
        combatants = {"it": {"monster": monster}, **posts}
        fight = Encounter.create({"seed": 1, "combatants": combatants, "order": [*combatants]})
        names = [key.split("|")[0] for key, count in routine.items() for _ in range(count)]
        names = [name for name in names if name in block["attacks"]]
        misses = {"as": "multiattack", "dice": {"it": {"d20": [1, 1], "d4": 4}}}
        refusals = [
            fight.declare({"by": "it", "attack": post, "with": name, **misses}, ask=False).refused
            for name, post in zip((*names, names[0]), itertools.cycle(posts))
        ]
        assert refusals[:-1] == [None] * len(names)
        assert refusals[-1] in ("no-action", "not-in-multiattack")


def spells_of(casting):
    return [*casting.get("spells", ()), *casting.get("at_will", ()), *casting.get("per_day", ())]


# What the post does, or the GM, to give each reaction its moment.
PROVOCATIONS = {
    "shield": {"by": "post", "attack": "it", "dice": {"post": {"d20": 20, "d4": 1}}},
    "counterspell": {"by": "post", "cast": "mage-armor"},
    "feather-fall": {"condition": "flier", "add": "prone"},
}
# What some spells are cast on.
BYSTANDERS = {
    "flier": {"monster": "harpy", "height": 30},
    "corpse": {"hp": 0, "max_hp": 9, "side": "foes"},
}


def duel(monster):
    post = {"classes": {"wizard": 1}, "hp": HP, "spells": ["mage-armor"]}
    combatants = {"it": {"monster": monster}, "post": post, **BYSTANDERS}
    return Encounter.create({"seed": 1, "combatants": combatants, "order": [*combatants]})


def cast_in_answer(monster, id_):
    fight = duel(monster)
    fight.declare({"turn": "post"}, ask=False)
    result = fight.declare(
        PROVOCATIONS[id_] | {"responses": [{"by": "it", "cast": id_}]}, ask=False
    )
    assert (result.refused, list(result.responses)) == (None, [None]), id_
    assert ("it", "reaction") in [(e.who, e.what) for e in result.events if e.type == "spent"]
    return result.events


def cast_in_turn(monster, id_):
    """One that takes minutes is begun, and then waited out."""
    fight = duel(monster)
    for aim in ({"targets": ["post"]}, {}, {"targets": ["corpse"]}):
        before, time = fight.position, BUILT_IN.spell(id_).time
        result = fight.declare({"by": "it", "cast": id_, **aim}, ask=False)
        if result.refused is None:
            if time[0].isdigit():
                assert "spell-cast" not in [each.type for each in result.events], id_
                assert fight.declare({"wait": time}, ask=False).refused is None
            return list(fight.events(before))
    return None


@pytest.mark.parametrize("monster", [id_ for id_, block in BLOCKS.items() if "casting" in block])
def test_a_caster_casts_each_of_its_spells_at_its_own_cost_and_dc(monster):
    block, uncast = BLOCKS[monster], set()
    casting = block["casting"]
    worked_out = 8 + proficiency(block) + modifier(block, casting["ability"])
    for id_ in spells_of(casting):
        spell = BUILT_IN.spell(id_)
        events = (cast_in_answer if spell.trigger else cast_in_turn)(monster, id_)
        if events is None:
            uncast.add(id_)
            continue
        assert id_ in [e.spell for e in events if e.type == "spell-cast" and e.who == "it"], id_
        spent = [each.resource for each in events if each.type == "used" and each.who == "it"]
        slotted = spell.level and id_ in casting.get("spells", ())
        daily = [id_] if id_ in casting.get("per_day", ()) else []
        assert spent == ([f"slot-{spell.level}"] if slotted else daily), id_
        saves = (e for e in events if e.type == "checked" and e.source == id_)
        assert {each.dc for each in saves if each.dc} <= {casting.get("dc", worked_out)}, id_
    # These need a target that is dying, or that bears metal.
    assert uncast <= {"spare-the-dying", "heat-metal"}
