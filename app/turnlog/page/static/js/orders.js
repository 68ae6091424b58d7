// Standing orders: leaving one at an offer's prompt, and taking it back from the menu.

import { button, h, select } from "./dom.js";
import { menuRow } from "./menu.js";
import { t } from "./words.js";

const RETRY_MS = 2000;

/** Nothing can be declared while an offer is open, so an order waits here until none is. */
export class Orders {
  #waiting = new Map();
  #sending = false;
  #timer = null;

  constructor(table) {
    this.table = table;
  }

  /** For the prompt: what to do the next time that each of its choices is offered. */
  controls({ holder, orders }) {
    const control = ({ subject, label, order, values }) => {
      const key = JSON.stringify([holder, subject]);
      const choose = (chosen) => {
        if (chosen === order) this.#waiting.delete(key);
        else this.#waiting.set(key, { by: holder, standing: subject, order: chosen });
      };
      const shown = this.#waiting.get(key)?.order ?? order;
      return h("label.ticked", {}, t("next-time", { what: label }), select(values, shown, choose));
    };
    return orders.length > 0 && h("div.row.next-time", {}, orders.map(control));
  }

  row(who, given) {
    const chip = ({ subject, label }) =>
      button(
        "chip",
        () => this.table.declare({ by: who, standing: subject, order: "ask" }),
        { "aria-label": t("take-back", { what: label }), "data-key": `order ${subject}` },
        label,
        " ✕",
      );
    return given.length > 0 && menuRow(t("orders"), given.map(chip));
  }

  async send() {
    if (this.#sending || this.table.app.film.offer) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    for (const [key, step] of this.#waiting) {
      const error = await this.table.send(step).catch((error) => error);
      // A player is told neither of another's offer nor of its answer.
      if (error?.rule === "offer-pending") {
        this.#timer = setTimeout(() => this.send(), RETRY_MS);
        break;
      }
      this.#waiting.delete(key);
      if (error) this.table.complain(error);
    }
    this.#sending = false;
  }
}
