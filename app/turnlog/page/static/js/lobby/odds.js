// How a fight is likely to go: the autopilot plays it many times, and this charts what came of it.

import { button, fill, h, svg } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { sideName } from "./editor.js";

const RUNS = 200;

const inLanguage = (n, options) => n.toLocaleString(document.documentElement.lang, options);
const percent = (share) => inLanguage(share, { style: "percent" });
const rounded = (n) => inLanguage(n, { maximumFractionDigits: 1 });

/** `simulate(body)` asks the server. `clear` takes away an answer that no longer holds. */
export function oddsBox(simulate) {
  const told = h("div.stack.odds", { "aria-live": "polite" });
  const go = button("", run, {}, t("simulate"));
  let asked = 0;

  async function run() {
    const mark = ++asked;
    go.ariaBusy = go.disabled = true;
    fill(told, h("p.faint", {}, t("simulating")));
    const said = await simulate({ runs: RUNS }).then(charts, (error) =>
      h("p.callout.bad", {}, error.message),
    );
    go.ariaBusy = go.disabled = false;
    if (mark === asked) fill(told, said);
  }

  function clear() {
    asked++;
    fill(told);
  }
  const head = h("div.row", {}, go, h("span.faint", {}, t("simulate-hint")));
  return { node: h("section.stack", {}, h("h3", {}, t("odds")), head, told), clear };
}

const meter = (classes, share, [low, high] = []) =>
  svg(
    `svg.meter.${classes}`,
    { viewBox: "0 0 100 10", preserveAspectRatio: "none", "aria-hidden": true },
    svg("rect.track", { width: 100, height: 10 }),
    svg("rect.share", { width: share * 100, height: 10 }),
    high != null &&
      svg("path.doubt-of-share", {
        d: `M${low * 100} 2v6M${high * 100} 2v6M${low * 100} 5H${high * 100}`,
      }),
  );

const row = (name, picture, text) => h("li", {}, h("span", {}, name), picture, h("span", {}, text));

function charts({
  runs,
  wins,
  intervals,
  undecided,
  rounds,
  lengths,
  combatants,
  xp,
  placed,
  left_to_gm,
  unused,
  untried,
}) {
  const sides = Object.keys(wins).toSorted((a, b) => (b === "party") - (a === "party"));
  const colour = (side) => `side-${sides.indexOf(side) % 4}`;
  const won = (side) =>
    row(sideName(side), meter(colour(side), wins[side], intervals[side]), [
      h("b", {}, percent(wins[side])),
      ` (${intervals[side].map(percent).join("–")})`,
    ]);
  const fate = ({ name, side, drops, dies }) =>
    row(
      name,
      meter(colour(side), drops),
      t("drops-and-dies", { drops: percent(drops), dies: percent(dies) }),
    );
  const everyone = Object.values(combatants);
  const party = everyone.filter(({ side }) => side === sides[0]);
  const unplayed = [...left_to_gm.map(({ name }) => name), ...Object.values(unused).flat()];
  const idle = [...new Set(Object.values(untried).flat())];
  return [
    h("h4", {}, t("who-wins", { runs })),
    h(
      "ul.meters",
      {},
      sides.map(won),
      undecided > 0 && row(t("undecided"), meter("", undecided), percent(undecided)),
    ),
    h("h4", {}, t("who-drops")),
    h("ul.meters", {}, party.map(fate)),
    h("h4", {}, t("how-long", { rounds: rounded(rounds) })),
    histogram(lengths),
    xp &&
      h(
        "p",
        {},
        t("by-the-book", { xp: inLanguage(xp.foes), difficulty: t(`difficulty-${xp.difficulty}`) }),
      ),
    !placed && h("p.callout", {}, t("odds-unplaced")),
    unplayed.length > 0 &&
      h("p.callout", {}, t("not-simulated", { what: [...new Set(unplayed)].join(", ") })),
    idle.length > 0 && h("p.faint", {}, t("untried", { what: idle.join(", ") })),
    h("p.faint", {}, t("odds-caveat")),
  ];
}

function histogram(lengths) {
  const counts = Object.keys(lengths).map(Number);
  const [first, highest] = [Math.min(...counts), Math.max(...Object.values(lengths))];
  function column(_, index) {
    const [round, share] = [first + index, lengths[first + index] ?? 0];
    const height = (share / highest) * 10;
    const label = `${t("round", { round })}: ${percent(share)}`;
    const box = {
      viewBox: "0 0 1 10",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    };
    return h(
      "li",
      { title: label },
      svg("svg", box, svg("rect", { y: 10 - height, width: 1, height })),
      round,
    );
  }
  return (
    counts.length > 0 &&
    h(
      "ul.histogram",
      { tabindex: 0 },
      Array.from({ length: Math.max(...counts) - first + 1 }, column),
    )
  );
}
