// Filling in one declaration, with buttons or on the map.

import { notify } from "./controls.js";
import { button, fill, form, h, labelled, same, select } from "./dom.js";
import { rule } from "./explanation.js";
import { menuRow } from "./menu.js";
import { t } from "./words.js";

const MOST_CHIPS = 12;

export const titleOf = ({ verb, label }) => [verb, label].filter(Boolean).join(": ");

export const reasonInput = () => h("input", { required: true, maxlength: 500 });

/** A barred declaration shows its rule, and only the GM, who may overrule, can fill it in. */
export function declarationForm(table, offered) {
  const { step, fields, refusal } = offered;
  const back = button("quiet", table.close, {}, t("cancel"));
  const heading = [
    h("h2", {}, titleOf(offered)),
    refusal && h("div.callout", {}, h("b", {}, refusal.message), rule(refusal)),
  ];
  if (refusal && !table.isGm) return h("div.declaration", {}, heading, h("div.row", {}, back));

  const values = new Map(fields.map((field) => [field.key, initial(field)]));
  const [body, reason] = [h("div.stack"), refusal && reasonInput()];
  const valueOf = (kind) => values.get(fields.find((field) => field.kind === kind)?.key);

  function set(field, value) {
    values.set(field.key, value);
    draw();
  }

  function pick({ square, corner, who }) {
    for (const field of fields) {
      const listed = (value) => field.values.some((each) => same(each.value, value));
      if (field.kind === "combatant" && listed(who)) return set(field, who);
      if (field.kind === "combatants" && listed([who]))
        return set(field, [...(values.get(field.key) ?? []), who]);
      if (field.kind === "square" && square) return set(field, square);
      if (field.kind === "corner" && corner) return set(field, corner);
    }
  }

  const filledIn = () => ({ ...step, ...Object.fromEntries(values) });

  /** Shows on the map what is chosen, and the area that it would cover. */
  async function mark() {
    const squares = fields
      .find((field) => field.kind === "square")
      ?.values.map(({ value }) => value);
    const picked = [valueOf("combatant"), valueOf("combatants")].flat();
    const picker = { pick, squares, picked, square: valueOf("square"), corner: valueOf("corner") };
    table.app.setPicker(picker);
    if (!picker.corner) return;
    const area = await table.server.post(`${table.path}/page/area`, {}, filledIn()).catch(() => []);
    if (table.app.picker === picker) table.app.setPicker({ ...picker, area });
  }

  function draw() {
    const control = (field) => {
      const note = (value) => {
        values.set(field.key, value);
        mark();
      };
      return CONTROLS[field.kind](field, values.get(field.key), (value) => set(field, value), note);
    };
    fill(body, fields.map(control));
    mark();
  }

  async function submit() {
    const missing = fields.filter((field) => values.get(field.key) === undefined);
    if (missing.length)
      return notify(t("missing", { what: missing.map(({ label }) => label).join(", ") }));
    if (await table.declare({ ...filledIn(), ...(reason && { overrule: reason.value }) }))
      table.close();
  }

  draw();
  const go = h("button.primary", {}, t(refusal ? "overrule" : "declare"));
  return form(
    "declaration",
    submit,
    heading,
    body,
    h("div.row", {}, reason && labelled(t("reason"), reason), go, back),
  );
}

/** A target is never chosen for the user, unless there is no other. */
function initial({ kind, values }) {
  return kind === "choice" || (kind === "combatant" && values.length === 1)
    ? values[0].value
    : undefined;
}

function oneOf({ key, label, values }, current, set) {
  if (values.length > MOST_CHIPS) {
    const unset = current === undefined ? [{ label: "" }] : [];
    return menuRow(
      label,
      select([...unset, ...values], current, set, { "aria-label": label, "data-key": key }),
    );
  }
  const chip = ({ value, label }, index) =>
    button(
      "chip",
      () => set(value),
      { "aria-pressed": same(value, current), "data-key": key + index },
      label,
    );
  return menuRow(label, values.map(chip));
}

function severalOf({ key, label, values }, current = [], set) {
  const chip = ({ value: [who], label }, index) => {
    const count = current.filter((each) => each === who).length;
    return button(
      "chip",
      () => set([...current, who]),
      { "aria-pressed": count > 0, "data-key": key + index },
      label,
      count > 1 && ` ×${count}`,
    );
  };
  const clear = current.length
    ? button("quiet", () => set(undefined), {}, t("clear"))
    : h("span.faint", {}, t("pick-several"));
  return menuRow(label, values.map(chip), clear);
}

function place({ kind, label }, current = [], set, note) {
  const oninput = () =>
    note(
      inputs.every((input) => input.value) ? inputs.map((input) => input.valueAsNumber) : undefined,
    );
  const inputs = ["x", "y"].map((axis, index) =>
    h("input.face", {
      type: "number",
      required: true,
      value: current[index],
      placeholder: axis,
      "aria-label": axis,
      oninput,
    }),
  );
  return menuRow(
    label,
    inputs,
    h("span.faint", {}, t(kind === "corner" ? "pick-corner" : "pick-square")),
  );
}

function typed({ label }, value, set, note) {
  return labelled(
    label,
    h("input", { required: true, value, oninput: ({ target }) => note(target.value) }),
  );
}

/** Each takes a field, its value, `set`, which draws the form again, and `note`, which does not. */
const CONTROLS = {
  choice: oneOf,
  combatant: oneOf,
  combatants: severalOf,
  square: place,
  corner: place,
  text: typed,
};
