// The GM's own buttons.

import { builder } from "./builder.js";
import { dialog, telling } from "./controls.js";
import { titleOf } from "./declaration.js";
import { button } from "./dom.js";
import { showLinks } from "./links.js";
import { placeTool, wallTool } from "./map-tools.js";
import { formButton, menuRow } from "./menu.js";
import { t } from "./words.js";

const named = (classes, key, work) => button(classes, work, { "data-key": key }, t(key));

/** `table` is the play panel's: `declare`, `choose` a form, `open` a tool, and `close` it. */
export function gmButtons(app, server, { id }, table) {
  return [
    named("quiet", "undo", () => table.declare({ undo: 1 }, { position: app.film.position })),
    named("quiet", "redo", () => table.declare({ redo: 1 }, { position: app.film.position })),
    named(
      "quiet",
      "links",
      telling(() => showLinks(app, server, id)),
    ),
  ];
}

export function gmRow(app, server, { rules }, forms, table) {
  const tool = (key, make) =>
    named("chip", key, () =>
      table.open(make(app, (step) => table.declare(step, { stay: true }), table.close)),
    );

  function join() {
    const add = (newcomers) => table.send({ join: newcomers }).then(() => box.close());
    const box = dialog(
      t("join"),
      "wide",
      builder(server, rules, [...app.film.cast.keys()], t("join"), add),
    );
  }

  return menuRow(
    t("role-gm"),
    app.film.now.ground && [tool("place", placeTool), tool("walls", wallTool)],
    forms.map((form) => formButton(form, table.choose, titleOf(form))),
    named("chip", "join", join),
    named("chip", "end", () =>
      table.choose({ step: { end: "fight" }, verb: t("end"), fields: [], confirmed: true }),
    ),
  );
}
