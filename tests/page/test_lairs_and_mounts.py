"""What a GM does by clicking: a lair, a Multiattack played through, and a ride."""

import re

import pytest

from support.browsing import address, click_map, press, require_browser

require_browser()
from playwright.sync_api import expect  # noqa: E402

pytestmark = pytest.mark.thorough


def test_a_lair_action_is_written_in_the_sheet_and_taken_on_count_20(visit, server):
    combatants = {
        "bran": {"classes": {"fighter": 5}, "at": [1, 1], "initiative": 5},
        "ogre": {"monster": "ogre", "at": [9, 1], "initiative": 4},
    }
    fight = server.client.create({"prepare": True, "seed": 1, "combatants": combatants})
    gm = visit(address(server, fight))
    gm.locator(".muster .named").filter(has_text="Ogre").click()
    press(gm, "Edit")
    lair = gm.get_by_role("group", name="Lair actions")
    lair.get_by_text("A new lair action").click()
    lair.get_by_label("What happens").fill("Magma erupts")
    lair.get_by_label("Radius").fill("10")
    lair.get_by_role("spinbutton", name="DC").fill("40")
    lair.get_by_role("combobox", name="Condition").select_option("Prone")
    lair.get_by_label("Damage", exact=True).fill("lots")
    press(lair, "Add the lair action")
    expect(lair.get_by_role("alert")).to_contain_text("lots")
    lair.get_by_label("Damage", exact=True).fill("11")
    press(lair, "Add the lair action")
    expect(lair.get_by_role("button", name="Remove Magma erupts")).to_be_visible()
    for name in ("The cave shakes", "A slip"):
        lair.get_by_label("What happens").fill(name)
        press(lair, "Add the lair action")
        expect(lair.get_by_role("button", name=f"Remove {name}")).to_be_visible()
    press(lair, "Remove A slip")
    expect(gm.get_by_role("dialog").get_by_role("article")).to_contain_text("The cave shakes")
    with gm.expect_response(lambda got: '"join"' in (got.request.post_data or "")):
        press(gm, "Done")
    press(gm, "Preparing")
    press(gm, "Start the fight")

    prompt = gm.get_by_role("alertdialog")
    expect(prompt.locator(".aimed button")).to_have_text(
        [re.compile("Magma erupts"), re.compile("The cave shakes")]
    )
    whole = fight.view()["combatants"]["bran"]["hp"]
    prompt.get_by_role("button", name="Magma erupts").click()
    click_map(gm, 2.5, 1.5)
    expect(gm.locator(".story")).to_contain_text("Ogre directs Magma erupts at Bran")
    expect(gm.locator(".story")).to_contain_text("prone")
    bran = fight.view()["combatants"]["bran"]
    assert (whole - bran["hp"], list(bran["conditions"])) == (11, ["prone"])


@pytest.mark.parametrize("way_out", ["Done", "Close", "Escape"])
def test_a_lair_action_that_is_still_in_its_form_is_kept(visit, server, way_out):
    combatants = {"ogre": {"monster": "ogre", "at": [9, 1]}}
    fight = server.client.create({"prepare": True, "seed": 1, "combatants": combatants})
    gm = visit(address(server, fight))
    sheet, lair = gm.get_by_role("dialog"), gm.get_by_role("group", name="Lair actions")

    def leave():
        gm.keyboard.press(way_out) if way_out == "Escape" else press(sheet, way_out)

    gm.locator(".muster .named").filter(has_text="Ogre").click()
    press(gm, "Edit")
    lair.get_by_text("A new lair action").click()
    lair.get_by_label("Damage", exact=True).fill("2d6")
    leave()
    expect(lair.get_by_role("alert")).to_contain_text("not finished")
    press(lair, "Discard it")
    expect(lair.get_by_label("Damage", exact=True)).to_be_empty()
    lair.get_by_label("What happens").fill("Magma erupts")
    with gm.expect_request(lambda sent: '"join"' in (sent.post_data or "")) as joining:
        leave()
    assert "Magma erupts" in joining.value.post_data
    expect(sheet).to_have_count(0)


def test_a_sheet_with_a_mistake_can_be_corrected_with_its_other_changes_kept(visit, server):
    combatants = {"bran": {"classes": {"fighter": 5}, "at": [1, 1]}}
    fight = server.client.create({"prepare": True, "seed": 1, "combatants": combatants})
    gm = visit(address(server, fight))
    gm.locator(".muster .named").filter(has_text="Bran").click()
    press(gm, "Edit")
    sheet = gm.get_by_role("dialog")
    sheet.get_by_label("Name", exact=True).fill("Bran the Bold")
    sheet.get_by_label("Level").fill("21")
    press(sheet, "Done")
    expect(sheet.get_by_label("Level")).to_be_focused()
    sheet.get_by_label("Level").fill("20")
    sheet.locator('[data-key="multiclass"]').click()
    with gm.expect_event("dialog") as asked:
        gm.once("dialog", lambda question: question.accept())
        press(sheet, "Done")
    assert "The sheet has a mistake" in asked.value.message
    expect(sheet.get_by_label("Name", exact=True)).to_have_value("Bran the Bold")


def test_a_multiattack_is_not_said_to_be_over_until_it_is(visit, server):
    combatants = {
        "owlbear": {"monster": "owlbear", "at": [2, 1]},
        "bran": {"classes": {"fighter": 5}, "at": [1, 1]},
    }
    fight = server.client.create({"seed": 1, "combatants": combatants, "order": [*combatants]})
    gm = visit(address(server, fight))
    desk = gm.locator(".desk")
    press(desk, "Beak")
    desk.locator("form button.primary:visible").first.click()
    expect(desk.locator(".tile.barred")).to_have_text(["Beak", "unarmed strike"])
    assert "no action left" not in desk.inner_text().lower()
    press(desk, "Claws")
    desk.locator("form button.primary:visible").first.click()
    expect(desk.locator(".tile.barred")).to_have_count(3)
    expect(desk.locator(".callout:visible")).to_contain_text("no action left")


def test_a_horse_is_mounted_and_ridden_further_than_its_rider_could_walk(visit, server):
    combatants = {
        "bran": {"classes": {"fighter": 5}, "at": [1, 1]},
        "horse": {"monster": "riding-horse", "name": "Bay", "side": "party", "at": [2, 1]},
        "ogre": {"monster": "ogre", "at": [14, 6]},
    }
    fight = server.client.create({"seed": 1, "combatants": combatants, "order": [*combatants]})
    gm = visit(address(server, fight))
    desk = gm.locator(".desk")
    press(desk, "Mount")
    press(desk.get_by_role("group", name="Whom"), "Bay")
    desk.locator("form button.primary:visible").first.click()
    expect(desk.get_by_role("button", name="Dismount")).to_be_visible()
    press(desk, "Move")
    click_map(gm, 12.5, 1.5)
    desk.locator("form button.primary:visible").first.click()
    expect(gm.locator(".story")).to_contain_text("Bay moves")
    left = gm.locator(".facts.left:visible").first
    expect(left).to_contain_text(re.compile(r"Mount, ft\s*10.*On foot, ft\s*15"))
    view = fight.view()["combatants"]
    assert (view["bran"]["riding"], view["horse"]["at"]) == ("horse", [12, 1])
