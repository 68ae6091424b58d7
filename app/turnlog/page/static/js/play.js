// The panel of a live fight: the menu of declarations, or a form, or the prompt for an offer.

import { telling } from "./controls.js";
import { declarationForm } from "./declaration.js";
import { button, fill, h, onChange, select } from "./dom.js";
import { figureOf } from "./film.js";
import { gmButtons } from "./gm.js";
import { formButton, isConstant, lineForm, menuRows, realDiceRow } from "./menu.js";
import { offerPrompt } from "./offer.js";
import { budget } from "./roster.js";
import { Table } from "./table.js";
import { t } from "./words.js";

export function playPanel(app, server, summary) {
  const table = Object.assign(new Table(app, server, summary), { choose, open, close });
  const [bar, prompt, detail, rows] = [
    h("div.row.play-bar"),
    h("div"),
    h("div.detail"),
    h("div.stack"),
  ];
  const menu = h("div.stack", {}, rows, lineForm(table));
  const present = h("div.stack", {}, prompt, detail, menu);
  const away = button("callout", telling(toPresent), {}, t("to-now"));
  const head = h("div.row.play-head", {}, bar, connection(table));
  const node = h(
    "section.play.panel",
    { "aria-label": t("act"), tabindex: 0 },
    head,
    table.trouble,
    away,
    present,
  );
  let [actor, asked] = [null, 0];

  async function toPresent() {
    if (app.as) await app.seeAs(null);
    app.seek(Infinity);
  }

  function choose(offered) {
    if (offered.fields.length || offered.refusal || offered.needsConfirming)
      open(declarationForm(table, offered));
    else table.declare(offered.step);
  }

  function open(content) {
    fill(table.trouble);
    fill(detail, content);
    menu.hidden = true;
    node.scrollTop = 0;
    node.focus({ preventScroll: true });
  }

  function close() {
    if (detail.contains(document.activeElement)) node.focus({ preventScroll: true });
    fill(detail);
    fill(table.trouble);
    menu.hidden = !table.playable || Boolean(app.film.offer);
    app.setPicker(null);
  }

  function actFor(who) {
    actor = who;
    close();
    drawMenu();
  }

  async function drawMenu() {
    const [mark, who] = [++asked, actor];
    const forms = await server
      .get(`${table.path}/page/forms`, { who })
      .catch((error) => table.complain(error));
    if (!forms || mark !== asked) return;
    const choices = table.own.map((value) => ({ value, label: app.film.cast.get(value).name }));
    const constant = app.film.offer ? [] : forms.own.filter(isConstant);
    fill(
      bar,
      choices.length > 1
        ? select(choices, who, actFor, { "aria-label": t("acts"), "data-key": "actor" })
        : h("b", {}, choices[0]?.label),
      h(
        "span.row.constant",
        {},
        constant.map((each) => formButton(each, choose)),
      ),
      table.isGm && gmButtons(table, forms.gm),
    );
    const figure = figureOf(app.film.now, who);
    fill(
      rows,
      figure && budget(figure),
      menuRows(forms.own, choose),
      figure && realDiceRow(table, who, forms.real_dice),
    );
  }

  const followTurn = onChange(() => {
    const acting = app.film.now.acting.filter((who) => table.own.includes(who));
    const choices = acting.length ? acting : table.own;
    if (choices.includes(actor)) return;
    actor = choices[0];
    close();
  });

  const drawOffer = onChange(() => {
    const { offer, position, title } = app.film;
    const answer = (step) => table.declare(step, { route: "answers", position });
    close();
    fill(prompt, offer && table.playable && offerPrompt(offer, answer));
    document.title = `${offer ? "● " : ""}${title || t("untitled")}`;
    if (offer) app.tabs.choose("act");
    (prompt.querySelector("input") ?? prompt.firstChild)?.focus();
  });

  const drawNews = onChange(() => {
    drawOffer(app.film.offer?.n, app.film);
    if (!table.playable) return;
    followTurn(app.film.now.acting.join(), table.own.join());
    drawMenu();
  });

  function draw() {
    present.hidden = app.as !== null || !(app.atEnd || app.film.offer);
    away.hidden = !node.classList.toggle("away", present.hidden);
    node.classList.toggle("watching", !table.playable);
    if (present.hidden && app.picker) close();
    drawNews(app.film.now);
  }
  return { node, draw };
}

/** Keeps the fight up to date, and shows whether it can. */
function connection({ app, server, path, trouble }) {
  const node = h("span.connection", { role: "status" });
  function connected(up) {
    node.classList.toggle("lost", !up);
    node.textContent = t(up ? "live" : "reconnecting");
  }
  server
    .follow(
      `${path}/stream`,
      () => (app.as ? 0 : app.film.position),
      () => app.refresh(),
      connected,
    )
    .catch((error) =>
      fill(trouble.parentNode, h("p.callout.bad.final", { role: "alert" }, error.message)),
    );
  return node;
}
