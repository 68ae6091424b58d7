// The panel of a live fight. It follows the server, and sends what is declared and answered.

import { declarationForm, reasonInput } from "./declaration.js";
import { button, fill, form, h, labelled, onChange, select, ticked } from "./dom.js";
import { gmButtons, gmRow } from "./gm.js";
import { commonBar, formButton, isConstant, menuRow, menuRows } from "./menu.js";
import { offerPrompt } from "./offer.js";
import { fightPath } from "./server.js";
import { t } from "./words.js";

export function playPanel(app, server, summary) {
  const { access, id } = summary;
  const path = fightPath(id);
  const isGm = ["host", "gm"].includes(access.role);
  const [bar, trouble, prompt, menu, detail] = [
    h("div.row.play-bar"),
    h("div"),
    h("div"),
    h("div.stack"),
    h("div"),
  ];
  const connection = h("span.connection", { role: "status" });
  const away = button(
    "callout",
    () => (app.as ? app.seeAs(null) : Promise.resolve()).then(() => app.seek(Infinity)),
    {},
    t("to-now"),
  );
  const line = lineForm();
  const present = h("div.stack", {}, prompt, detail, menu, line);
  const node = h(
    "section.play.panel",
    { "aria-label": t("act"), tabindex: 0 },
    h("div.row.play-head", {}, bar, connection),
    trouble,
    away,
    present,
  );
  const table = { send, declare, choose, open, close };
  let [actor, sending, asked] = [null, false, 0];

  const mine = () => app.film.now.order.filter((who) => isGm || access.combatants.includes(who));
  const playable = () => access.role !== "spectator" && !(isGm && app.film.viewers);

  async function send(step, route = "declarations", position = null) {
    await server.write(`${path}/${route}`, { position }, step).finally(() => app.refresh());
  }

  /** Whether it was taken. A tool that goes on after its step asks to `stay`. */
  async function declare(step, { route, position, stay } = {}) {
    if (sending && !stay) return false;
    sending = node.ariaBusy = true;
    fill(trouble);
    try {
      await send(step, route, position);
      if (!stay) close();
      return true;
    } catch (error) {
      complain(error, !route && step);
      return false;
    } finally {
      sending = node.ariaBusy = false;
    }
  }

  function complain(error, step) {
    const reason =
      isGm && error.rule && step && !step.overrule && !step.undo && !step.redo && reasonInput();
    const overrule = () => declare({ ...step, overrule: reason.value });
    const override =
      reason &&
      form("row", overrule, labelled(t("reason"), reason), h("button", {}, t("overrule")));
    fill(trouble, h("div.callout.bad", { role: "alert" }, error.message, override));
    node.scrollTop = 0;
  }

  function choose(offered) {
    if (!offered.fields.length && !offered.refusal && !offered.confirmed)
      return declare(offered.step);
    open(declarationForm(app, offered, { overrules: isGm, declare, cancel: close }));
  }

  function open(content) {
    fill(trouble);
    fill(detail, content);
    menu.hidden = line.hidden = true;
    node.scrollTop = 0;
    node.focus({ preventScroll: true });
  }

  function close() {
    if (detail.contains(document.activeElement)) node.focus({ preventScroll: true });
    fill(detail);
    fill(trouble);
    menu.hidden = line.hidden = !playable() || Boolean(app.film.offer);
    app.setPicker(null);
  }

  function lineForm() {
    const input = h("input", {
      required: true,
      placeholder: t("line-hint"),
      autocapitalize: "off",
      spellcheck: "false",
    });
    async function submit() {
      const step = await server.get(`${path}/page/step`, { line: input.value }).catch(complain);
      if (step && (await declare(step))) input.value = "";
    }
    return form(
      "choices.typed",
      submit,
      h("label.label", { for: "line" }, t("line")),
      h("div.row", {}, Object.assign(input, { id: "line" }), h("button", {}, t("declare"))),
    );
  }

  function actFor(who) {
    actor = who;
    close();
    drawMenu();
  }

  async function drawMenu() {
    const [mark, who] = [++asked, actor];
    const forms = await server.get(`${path}/page/forms`, { who }).catch(complain);
    if (!forms || mark !== asked) return;
    const choices = mine().map((value) => ({ value, label: app.film.cast.get(value).name }));
    const order = ({ target }) =>
      declare({ by: who, standing: "dice", order: target.checked ? "ask" : "never" });
    const realDice = h("input", {
      type: "checkbox",
      checked: forms.real_dice,
      onchange: order,
      "data-key": "dice",
    });
    const barred = commonBar(forms.own);
    fill(
      bar,
      choices.length > 1
        ? select(choices, who, actFor, { "aria-label": t("acts"), "data-key": "actor" })
        : h("b", {}, choices[0]?.label),
      !app.film.offer && forms.own.filter(isConstant).map((each) => formButton(each, choose)),
      isGm && h("span.row.gm-buttons", {}, gmButtons(app, server, summary, table)),
    );
    fill(
      menu,
      barred && h("p.callout", {}, barred),
      menuRows(forms.own, choose),
      isGm && gmRow(app, server, summary, forms.gm, table),
      who && (isGm || access.real_dice) && menuRow(t("dice"), ticked(t("real-dice"), realDice)),
    );
  }

  const followTurn = onChange(() => {
    const acting = app.film.now.acting.filter((who) => mine().includes(who));
    const next = acting.includes(actor)
      ? actor
      : (acting[0] ?? (mine().includes(actor) ? actor : mine()[0]));
    if (next !== actor) close();
    actor = next;
  });

  const drawOffer = onChange(() => {
    const { offer, position, title } = app.film;
    const answer = (step) => declare(step, { route: "answers", position });
    close();
    fill(prompt, offer && playable() && offerPrompt(offer, answer));
    document.title = `${offer ? "● " : ""}${title || t("untitled")}`;
    if (offer) document.querySelector(".tabs button").click();
    (prompt.querySelector("input") ?? prompt.firstChild)?.focus();
  });

  const drawNews = onChange(() => {
    drawOffer(app.film.offer?.n, app.film);
    if (!playable()) return fill(bar);
    followTurn(app.film.now.acting.join(), mine().join());
    drawMenu();
  });

  function draw() {
    present.hidden = app.as !== null || !(app.atEnd || app.film.offer);
    away.hidden = !node.classList.toggle("away", present.hidden);
    if (present.hidden && app.picker) close();
    drawNews(app.film.now);
  }

  function connected(up) {
    connection.classList.toggle("lost", !up);
    connection.textContent = t(up ? "live" : "reconnecting");
  }

  server
    .follow(
      `${path}/stream`,
      () => (app.as ? 0 : app.film.position),
      () => app.refresh(),
      connected,
    )
    .catch((error) => fill(node, h("p.callout.bad", { role: "alert" }, error.message)));
  return { node, draw };
}
