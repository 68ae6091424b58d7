// A creature's lair actions: those that it has, and a form for one more.

import { button, fill, form, h, labelled, select, ticked } from "../kit/dom.js";
import { capital, numberInput } from "../kit/fields.js";
import { t } from "../kit/words.js";
import { slug } from "./plan.js";

const USUAL = { name: "", range: 120, dice: "", type: "fire", save: "dex", dc: 15, half: true };
const HAS_A_WORD = ".*[\\p{L}\\p{N}].*";
const ENDINGS = {
  removed: () => ({ until: "removed" }),
  turn: () => ({ until: "its-turn-end" }),
  minute: (save) => ({ lasts: "1 minute", ...(save && { save_ends: save }) }),
};

/** With no damage and no condition, it is only announced, and the GM does the rest. */
function powerOf({ name, range, radius, dice, type, save, dc, half, condition, ending }) {
  const harm = dice && { damage: `${dice} ${type}` };
  const imposed = condition ? [{ condition, ...ENDINGS[ending](save) }] : [];
  if (!harm && !condition) return { name, do: [] };
  const saving = { save, dc, ...harm, ...(harm && { half }), ...(condition && { fail: imposed }) };
  return {
    name,
    range,
    ...(radius && { area: { sphere: radius } }),
    do: save ? [saving] : [...(harm ? [harm] : []), ...imposed],
  };
}

/**
 * `set` gets all of them, or undefined for none. `mistakeIn` says what is wrong with some. It gives
 * the `nodes`, and `finish`, which adds one that is still in the form and tells whether all is well.
 */
export function lairActions(game, keys, set, mistakeIn) {
  const [listed, fields, trouble] = [h("div.row"), h("div.stack"), h("div", { role: "alert" })];
  const chosen = { ...USUAL, ending: "removed" };
  const named = (list) => list.map(({ value, label }) => ({ value, label: capital(label) }));

  function text(key, label, attributes) {
    const oninput = ({ target }) => (chosen[key] = target.value.trim());
    return labelled(label, h("input", { value: chosen[key], oninput, ...attributes }));
  }

  const number = (key, label, attributes) =>
    labelled(
      label,
      numberInput(chosen[key], (n) => (chosen[key] = n), attributes),
    );

  function oneOf(key, label, choices) {
    const choose = (value) => {
      chosen[key] = value;
      drawFields();
    };
    return labelled(label, select(choices, chosen[key], choose, { "data-key": `lair ${key}` }));
  }

  function drawFields() {
    const onchange = ({ target }) => (chosen.half = target.checked);
    const half = h("input", { type: "checkbox", checked: chosen.half, onchange });
    const endings = Object.keys(ENDINGS).map((value) => ({ value, label: t(`lasts-${value}`) }));
    const rows = [
      [
        text("name", t("lair-deed"), { required: true, maxlength: 60, pattern: HAS_A_WORD }),
        number("range", t("lair-range"), { min: 5, max: 1000, required: true }),
        number("radius", t("lair-radius"), { min: 5, max: 200, placeholder: t("one-target") }),
      ],
      [
        text("dice", t("damage"), { placeholder: t("amount-hint") }),
        oneOf("type", t("damage-type"), named(game.damage)),
      ],
      [
        oneOf("save", t("lair-save"), [{ label: "—" }, ...named(game.abilities)]),
        chosen.save && number("dc", t("dc"), { min: 1, max: 40, required: true }),
        chosen.save && ticked(t("half-on-a-save"), half),
      ],
      [
        oneOf("condition", t("lair-condition"), [{ label: "—" }, ...named(game.conditions)]),
        chosen.condition && oneOf("ending", t("lasts"), endings),
      ],
    ];
    fill(
      fields,
      rows.map((row) => h("div.fields", {}, row)),
    );
  }

  function drawListed() {
    function chip([id, { name = id }]) {
      function remove() {
        const { [id]: _, ...others } = keys.lair;
        set(Object.keys(others).length ? others : undefined);
        drawListed();
      }
      return button("chip", remove, { "aria-label": t("remove", { what: name }) }, name, " ✕");
    }
    fill(listed, Object.entries(keys.lair ?? {}).map(chip));
  }

  /** A player's story has only its id, so that is made of its name. A namesake is replaced. */
  async function add() {
    const one = { [slug(chosen.name)]: powerOf(chosen) };
    const mistake = await mistakeIn(one).catch((error) => error.message);
    if (mistake) return complain(mistake.replace(/^lair\.\S+: /, ""));
    set({ ...keys.lair, ...one });
    drawListed();
    clear();
  }

  function clear() {
    Object.assign(chosen, { name: "", dice: "", condition: undefined });
    fill(trouble);
    drawFields();
  }

  function complain(text) {
    const discard = button("chip", clear, {}, t("discard-lair"));
    fill(trouble, h("p.callout.bad.row", {}, text, discard));
  }

  const isBegun = () => Boolean(chosen.name || chosen.dice || chosen.condition);

  async function finish() {
    if (!isBegun()) return true;
    opener.open = true;
    if (entry.reportValidity()) await add();
    else complain(t("lair-unfinished"));
    trouble.scrollIntoView({ block: "nearest" });
    return !isBegun();
  }

  drawListed();
  drawFields();
  const adding = h("div.row", {}, h("button", {}, t("add-lair")));
  const entry = form("stack", add, fields, h("p.faint", {}, t("lair-hint")), trouble, adding);
  const opener = h("details", {}, h("summary", {}, t("new-lair")), entry);
  return { nodes: [listed, opener], finish };
}
