// The way from the page to a live fight's log, and what is said when a step is turned down.

import { reasonInput } from "./declaration.js";
import { fill, form, h, labelled } from "./dom.js";
import { fightPath } from "./server.js";
import { t } from "./words.js";

/** The play panel adds `choose` for a form, and `open` and `close` for what stands in its place. */
export class Table {
  trouble = h("div");
  #sending = new Set();

  constructor(app, server, summary) {
    Object.assign(this, { app, server, summary, path: fightPath(summary.id) });
    this.isGm = ["host", "gm"].includes(summary.access.role);
    this.mayRoll = this.isGm || summary.access.real_dice;
  }

  /** The combatants that this token speaks for. */
  get own() {
    const { now, commanded } = this.app.film;
    return now.order.filter((who) => this.isGm || commanded.includes(who));
  }

  /** A spectator only watches, and so does anyone at a log that holds one side's knowledge. */
  get playable() {
    return this.summary.access.role !== "spectator" && !(this.isGm && this.app.film.viewers);
  }

  /** Throws if the step is not taken. With a `position`, it is not once the fight has moved on. */
  async send(step, { route = "declarations", position } = {}) {
    await this.server
      .write(`${this.path}/${route}`, { position }, step)
      .finally(() => this.app.refresh());
  }

  /** Whether the step was taken. If not, the panel says why. One on its way is not sent twice. */
  async declare(step, how = {}) {
    const key = JSON.stringify([step, how]);
    if (this.#sending.has(key)) return false;
    this.#sending.add(key);
    fill(this.trouble);
    try {
      await this.send(step, how);
      return true;
    } catch (error) {
      this.complain(error, !how.route && step);
      return false;
    } finally {
      this.#sending.delete(key);
    }
  }

  complain(error, step) {
    const open = this.isGm && error.rule && step && !(step.overrule || step.undo || step.redo);
    fill(
      this.trouble,
      h("div.callout.bad", { role: "alert" }, error.message, open && this.#overruling(step)),
    );
    this.trouble.parentNode.scrollTop = 0;
  }

  #overruling(step) {
    const reason = reasonInput();
    const overrule = async () =>
      (await this.declare({ ...step, overrule: reason.value })) && this.close();
    return form("row", overrule, labelled(t("reason"), reason), h("button", {}, t("overrule")));
  }
}
