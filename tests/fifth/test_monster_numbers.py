"""Each stat block's numbers follow from its own dice and scores, but for the SRD's exceptions."""

import re

from support.stat_blocks import BLOCKS, comes_to, listed, maps_within, modifier, proficiency

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SIDES = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
ROLLED = {id_: block for id_, block in BLOCKS.items() if "hit_dice" in block}

# As the SRD prints them. Its figure stands.
ODD_BONUSES = {
    "bat bite": 0, "black-bear bite": 3, "black-bear claws": 3, "brown-bear bite": 5,
    "brown-bear claws": 5, "cat claws": 0, "chain-devil chain": 8, "clay-golem slam": 8,
    "couatl bite": 8, "couatl constrict": 6, "crab claw": 0, "ghast bite": 3,
    "ghost withering-touch": 5, "ghoul bite": 2, "half-red-dragon-veteran heavy-crossbow": 3,
    "half-red-dragon-veteran longsword": 5, "half-red-dragon-veteran shortsword": 5,
    "iron-golem slam": 13, "iron-golem sword": 13, "lemure fist": 3, "lizard bite": 0,
    "purple-worm bite": 9, "purple-worm tail-stinger": 9, "quasit claws": 4, "rat bite": 0,
    "sprite longsword": 2, "violet-fungus rotting-touch": 2,
}  # fmt: skip
ODD_DCS = {
    ("assassin", 15), ("chain-devil", 14), ("clay-golem", 15), ("cloaker", 16),
    ("dragon-turtle", 18), ("dragon-turtle", 20), ("drow", 13), ("giant-wasp", 11), ("gorgon", 13),
    ("half-red-dragon-veteran", 15), ("iron-golem", 19), ("kraken", 23), ("purple-worm", 21),
    ("remorhaz", 15), ("solar", 15), ("tarrasque", 20),
}  # fmt: skip


def trained(block, abilities=ABILITIES):
    return {modifier(block, each) + proficiency(block) for each in abilities}


def test_every_stat_block_is_there():
    # The 317 of the chapters on monsters, 2 that come with magic items, and 5 variants.
    assert len(BLOCKS) == 317 + 2 + 5
    assert BLOCKS.keys() - ROLLED.keys() == {"avatar-of-death"}


def test_hit_points_are_the_average_of_the_hit_dice():
    odd = {
        id_: block["hp"]
        for id_, block in ROLLED.items()
        if block["hp"] != max(int(comes_to(block["hit_dice"], lambda sides: (sides + 1) / 2)), 1)
    }
    assert odd == {}


def test_hit_dice_follow_from_size_and_constitution():
    def fits(block):
        count, sides = map(int, re.match(r"(\d+)d(\d+)", block["hit_dice"]).groups())
        added = comes_to(block["hit_dice"], lambda sides: 0)
        return (sides, added) == (SIDES[block["size"]], count * modifier(block, "con"))

    assert [id_ for id_, block in ROLLED.items() if not fits(block)] == []


def test_an_attack_bonus_is_proficiency_and_an_ability():
    odd = {
        f"{id_} {name}": attack["bonus"]
        for id_, block in BLOCKS.items()
        for name, attack in block.get("attacks", {}).items()
        if attack["bonus"]
        not in trained(block, ABILITIES if attack.get("category") == "spell" else ("str", "dex"))
    }
    assert odd == ODD_BONUSES


def test_a_save_dc_is_eight_and_proficiency_and_an_ability():
    odd = {
        (id_, each["dc"])
        for id_, block in BLOCKS.items()
        for each in maps_within(block)
        if "dc" in each and each.keys() & {"save", "retches_at", "with", "then"}
        if each["dc"] - 8 not in trained(block)
    }
    assert odd == ODD_DCS


def test_spellcasting_follows_from_its_ability():
    odd = [
        id_
        for id_, block in BLOCKS.items()
        for casting in listed(block.get("casting"))
        for bonus in trained(block, [casting["ability"]])
        if (casting.get("dc", 8 + bonus), casting.get("attack", bonus)) != (8 + bonus, bonus)
    ]
    assert odd == []


def test_a_saving_throw_bonus_is_proficiency_and_its_ability():
    odd = [
        f"{id_} {ability}"
        for id_, block in BLOCKS.items()
        for ability, bonus in block.get("save_bonuses", {}).items()
        if bonus not in trained(block, [ability])
    ]
    assert odd == []


def test_a_multiattack_names_only_what_the_monster_has():
    odd = [
        f"{id_} {name}"
        for id_, block in BLOCKS.items()
        for routine in listed(block.get("multiattack"))
        for name in "|".join(routine).split("|")
        if name not in {"cast", *block["attacks"], *block.get("actions", ())}
    ]
    assert odd == []
