// Handing out links to players, and taking them back.

import { addressOf } from "./address.js";
import { copy, dialog, telling } from "./controls.js";
import { button, fill, form, h, ticked } from "./dom.js";
import { figuresOf } from "./film.js";
import { fightPath } from "./server.js";
import { t } from "./words.js";

const THIS_MACHINE = ["127.0.0.1", "0.0.0.0", "localhost", "[::1]"];

export async function showLinks(app, server, fight) {
  const path = `${fightPath(fight)}/tokens`;
  const boxes = figuresOf(app.film.now).map(([who, { name }]) =>
    ticked(name, h("input", { type: "checkbox", value: who })),
  );
  const realDice = h("input", { type: "checkbox" });
  const [list, made] = [h("ul.grants"), new Map()];

  function grant({ id, role, combatants }) {
    const who =
      combatants.map((each) => app.film.cast.get(each)?.name ?? each).join(", ") ||
      t(`role-${role}`);
    const link = made.get(id);
    const shown =
      link &&
      h("input", {
        readonly: true,
        value: link,
        "aria-label": t("link-for", { who }),
        onfocus: ({ target }) => target.select(),
      });
    const revoke = telling(() => server.send("DELETE", `${path}/${id}`).then(draw));
    return h(
      "li.row",
      {},
      h("b", {}, who),
      shown,
      link &&
        button(
          "",
          telling(() => copy(link)),
          {},
          t("copy"),
        ),
      button("quiet", revoke, {}, t("revoke")),
    );
  }

  async function draw() {
    fill(list, (await server.get(path)).map(grant));
  }

  async function invite() {
    const chosen = boxes.map((box) => box.control).filter((input) => input.checked);
    const asked = {
      role: chosen.length ? "player" : "spectator",
      combatants: chosen.map((input) => input.value),
      real_dice: realDice.checked,
    };
    const { token, access } = await server.post(path, {}, asked);
    made.set(access.id, addressOf({ fight, token }));
    for (const input of chosen) input.checked = false;
    await draw();
  }

  await draw();
  dialog(
    t("links"),
    "",
    h("p", {}, t("links-hint")),
    THIS_MACHINE.includes(location.hostname) && h("p.callout", {}, t("links-local")),
    form(
      "stack",
      telling(invite),
      h("fieldset", {}, h("legend", {}, t("plays")), h("div.row", {}, boxes)),
      h("div.row", {}, h("button.primary", {}, t("make-link")), ticked(t("may-roll"), realDice)),
    ),
    list,
  );
}
