// Changing one member of a plan, with its stat block beside it as it comes out.

import { statBlock } from "../gm/stat-block.js";
import { dialog, iconButton, telling } from "../kit/controls.js";
import { button, fill, h, labelled, same, select, ticked } from "../kit/dom.js";
import { capital, numberInput, segmented, toggle } from "../kit/fields.js";
import { t } from "../kit/words.js";
import { lairActions } from "./lair.js";
import { sideOf } from "./plan.js";
import { contentSearch } from "./search.js";

const TYPING_MS = 250;
const LISTS = ["weapons", "spells", "features", "items"];
const STANDARD_SCORES = [15, 14, 13, 12, 10, 8];

const group = (title, ...content) => h("fieldset.group", {}, h("legend", {}, title), content);

export const sideName = (side) => (["party", "foes"].includes(side) ? t(`side-${side}`) : side);

/** Each change goes into the member at once, and `changed` is then called. */
export async function editMember(member, plan, library, changed) {
  const { keys } = member;
  const edition = keys.edition ?? plan.edition;
  const content = await library.find(edition);
  const [fields, owned, outcome] = [h("div.stack"), h("div.stack"), h("div.outcome")];
  const verdict = h("div.stack", { role: "status" });
  let timer = null;

  const choicesOf = (kind) =>
    content.filter((e) => e.kind === kind).map((e) => ({ value: e.id, label: capital(e.name) }));

  const check = telling(async () => {
    const asked = JSON.stringify(keys);
    const { block, mistake } = await library.check(member, plan);
    if (asked !== JSON.stringify(keys)) return;
    if (block) fill(outcome, statBlock(block));
    fill(
      verdict,
      mistake && h("p.callout.bad", {}, mistake),
      block?.doubts.map((each) => h("p.callout", {}, each)),
    );
  });

  /** A key with nothing in it is left out. */
  function set(key, value) {
    if (value === undefined || value === "" || value === false || same(value, [])) delete keys[key];
    else keys[key] = value;
    plan.save();
    changed();
    clearTimeout(timer);
    timer = setTimeout(check, TYPING_MS);
  }

  function change(key, value) {
    set(key, value);
    draw();
  }

  const number = (key, label, least, most) =>
    labelled(
      label,
      numberInput(keys[key], (n) => set(key, n), { min: least, max: most, placeholder: t("auto") }),
    );

  /** What an import gave in more detail than a list can stays, unless another is chosen. */
  function oneOf(key, kind, label) {
    const choices = [{ value: undefined, label: "—" }, ...choicesOf(kind)];
    if (!choices.some(({ value }) => same(value, keys[key])))
      choices.push({ value: keys[key], label: entryName(kind, keys[key]) });
    return labelled(
      label,
      select(choices, keys[key], (value) => set(key, value)),
    );
  }

  function entryName(kind, entry) {
    if (typeof entry === "string") return library.name(kind, entry);
    const id = entry.item ?? entry.id ?? Object.keys(entry)[0];
    const magic = entry.enchantment ? `: ${library.name("items", entry.enchantment)}` : "";
    return entry.name ?? library.name(kind, id) + magic + (entry.magic ? ` +${entry.magic}` : "");
  }

  function identity() {
    const sides = [
      ...new Set(["party", "foes", ...[member, ...plan.members].map(sideOf), t("third-side")]),
    ];
    const name = h("input", {
      value: keys.name,
      placeholder: library.nameOf({ keys: { ...keys, name: "" } }),
      maxlength: 60,
      oninput: ({ target }) => set("name", target.value.trim()),
    });
    const choices = sides.map((value) => ({ value, label: sideName(value) }));
    return h(
      "div.fields",
      {},
      labelled(t("name"), name),
      labelled(
        t("side"),
        select(choices, sideOf(member), (side) => set("side", side)),
      ),
    );
  }

  function classes() {
    const rows = Object.entries(keys.classes);
    const put = (index, ...row) =>
      Object.fromEntries(Object.entries(keys.classes).toSpliced(index, 1, ...row));
    const free = (own) =>
      choicesOf("classes").filter((e) => e.value === own || !(e.value in keys.classes));
    const row = ([id, level], index) =>
      h(
        "div.fields",
        {},
        labelled(
          t("class"),
          select(
            free(id),
            id,
            (other) => change("classes", put(index, [other, keys.classes[id]])),
            {
              "data-key": `class ${index}`,
            },
          ),
        ),
        labelled(
          t("level"),
          numberInput(level, (n) => set("classes", put(index, [id, n])), {
            min: 1,
            max: 20,
            required: true,
          }),
        ),
        rows.length > 1 &&
          iconButton("delete", () => change("classes", put(index)), {
            "aria-label": t("remove", { what: library.name("classes", id) }),
          }),
      );
    const another = () => change("classes", { ...keys.classes, [free()[0].value]: 1 });
    return [
      rows.map(row),
      free().length > 0 &&
        button("quiet.link", another, { "data-key": "multiclass" }, t("add-class")),
    ];
  }

  function scores() {
    const { abilities } = library.game;
    const score = ({ value, label }) =>
      h(
        "label.labelled",
        { title: label },
        h("span", {}, label.slice(0, 3).toUpperCase()),
        numberInput(
          keys.abilities?.[value],
          (n) => set("abilities", { ...keys.abilities, [value]: n }),
          { min: 1, max: 30, placeholder: keys.monster ? "" : 10, "aria-label": label },
        ),
      );
    const hint = keys.classes && t("standard-scores", { scores: STANDARD_SCORES.join(", ") });
    return group(
      t("abilities"),
      h("div.six", {}, abilities.map(score)),
      hint && h("p.faint", {}, hint),
    );
  }

  /** A press makes it trained, a second one expert, and a third neither. */
  function skills() {
    const has = (key, skill) => keys[key]?.includes(skill);
    const without = (key, skill) => (keys[key] ?? []).filter((each) => each !== skill);
    function press(skill) {
      const [trained, expert] = [has("skills", skill), has("expertise", skill)];
      set("skills", [...without("skills", skill), ...(trained || expert ? [] : [skill])]);
      change("expertise", [...without("expertise", skill), ...(trained && !expert ? [skill] : [])]);
    }
    const chip = ({ value, label }) =>
      toggle(
        value,
        has("skills", value) || has("expertise", value),
        () => press(value),
        capital(label),
        has("expertise", value) && " ×2",
      );
    const sorted = library.game.skills.toSorted((a, b) => a.label.localeCompare(b.label));
    return group(
      t("skills"),
      h("div.row", {}, sorted.map(chip)),
      h("p.faint", {}, t("skills-hint")),
    );
  }

  function masteries() {
    const ids = new Set((keys.weapons ?? []).map((each) => each.item ?? each));
    const now = keys.masteries ?? [];
    const flipped = (id) => (now.includes(id) ? now.filter((each) => each !== id) : [...now, id]);
    const chip = (id) =>
      toggle(
        `mastery ${id}`,
        now.includes(id),
        () => change("masteries", flipped(id)),
        library.name("weapons", id),
      );
    const all = [...new Set([...ids, ...now])];
    return all.length > 0 && h("div.row", {}, h("span.label", {}, t("masteries")), all.map(chip));
  }

  function arrival() {
    const others = plan.members.filter((each) => each !== member && !each.rides);
    const mounts = others.map((each) => ({ value: each.id, label: library.nameOf(each) }));
    const ride = (id) => {
      member.rides = id;
      const mount = others.find((each) => each.id === id);
      if (mount) mount.keys.side = sideOf(member);
      change("independent", Boolean(id && keys.independent));
    };
    const flag = (key) => toggle(key, keys[key], () => change(key, !keys[key]), t(`starts-${key}`));
    return group(
      t("at-the-start"),
      h("div.row", {}, flag("hidden"), flag("surprised")),
      mounts.length > 0 &&
        labelled(
          t("rides"),
          select([{ label: "—" }, ...mounts], member.rides, ride, { "data-key": "rides" }),
        ),
      member.rides && h("div.row", {}, flag("independent")),
    );
  }

  function possessions(key) {
    const chip = (entry, index) =>
      button(
        "chip",
        () => change(key, keys[key].toSpliced(index, 1)),
        {
          "aria-label": t("remove", { what: entryName(key, entry) }),
          "data-key": `${key} ${index}`,
        },
        entryName(key, entry),
        " ✕",
      );
    return (
      keys[key] && h("div.row", {}, h("span.label", {}, t(`kind-${key}`)), keys[key].map(chip))
    );
  }

  function draw() {
    const onchange = ({ target }) => set("shield", target.checked);
    fill(
      fields,
      identity(),
      keys.classes && classes(),
      h(
        "div.fields",
        {},
        keys.classes && oneOf(keys.species ? "species" : "race", "races", t("race")),
        oneOf("armor", "armor", t("armor")),
        ticked(
          t("shield"),
          h("input", { type: "checkbox", checked: Boolean(keys.shield), onchange }),
        ),
      ),
      h(
        "div.fields",
        {},
        "hp" in keys && number("hp", t("hit-points"), 0),
        number("max_hp", t("most-hit-points"), 1),
        number("ac", t("armor-class"), 0, 50),
      ),
      scores(),
    );
    fill(owned, LISTS.map(possessions), keys.classes && String(edition) === "2024" && masteries());
    fill(rest, keys.classes && skills(), plan.members.includes(member) && arrival());
  }

  const rest = h("div.stack");
  const giving = giver(library, edition, keys, (piece) => {
    for (const [key, value] of Object.entries(piece.keys)) {
      const others =
        Array.isArray(value) && (keys[key] ?? []).filter((each) => !same(each, value[0]));
      change(key, others ? [...others, ...value] : value);
    }
  });
  const mistakeIn = async (lair) =>
    (await library.check({ ...member, keys: { ...keys, lair } }, plan)).mistake;
  const actions = lairActions(library.game, keys, (all) => set("lair", all), mistakeIn);
  const lair = group(t("lair"), actions.nodes);
  const notes = member.notes?.length > 0 && importNotes(member.notes);

  /** However the sheet is left, nothing that was typed in it is dropped without a word. */
  async function leave(event) {
    event.preventDefault();
    const inputs = [...fields.querySelectorAll("input")];
    if (inputs.every((each) => each.reportValidity()) && (await actions.finish())) box.close();
  }

  const done = button("primary", leave, {}, t("done"));
  draw();
  check();
  const box = dialog(
    library.nameOf(member),
    "wide.editor",
    h("div.stack", {}, notes, fields, group(t("gear-and-powers"), owned, giving), rest, lair),
    h("div.stack.preview", {}, outcome),
  );
  box.addEventListener("cancel", leave);
  box.append(h("div.dialog-foot", {}, verdict, done));
  return new Promise((resolve) => box.addEventListener("close", resolve));
}

export const importNotes = (notes) =>
  h(
    "details.notes",
    {},
    h("summary", {}, t("import-notes", { count: notes.length })),
    h(
      "ul.listed",
      {},
      notes.map((each) => h("li", {}, each)),
    ),
  );

/** Another class's subclass is not offered. */
function giver(library, edition, keys, give) {
  const kinds = h("div");
  let kind = LISTS[0];
  const fits = (piece) => !piece.class || piece.class in (keys.classes ?? {});
  const find = async (words) =>
    (await library.find(edition, words)).filter(
      (piece) => (words ? LISTS.includes(piece.kind) : piece.kind === kind) && fits(piece),
    );
  const about = (piece) =>
    [
      piece.level != null && t(piece.level ? "spell-level" : "cantrip", piece),
      piece.class && t("subclass"),
      piece.about,
    ]
      .filter(Boolean)
      .join(" · ") || t(`kind-${piece.kind}`);
  const { query, list, count, search } = contentSearch(t("find-gear"), find, give, about);
  function show(chosen) {
    [kind, query.value] = [chosen, ""];
    const choices = LISTS.map((value) => ({ value, label: t(`kind-${value}`) }));
    fill(kinds, segmented(t("gear-and-powers"), choices, kind, show));
    search();
  }
  show(kind);
  return h("div.stack.giver", {}, kinds, query, list, count);
}
