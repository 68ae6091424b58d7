// Icons, dialogs and notices.

import { button, fill, h, svg } from "./dom.js";
import { t } from "./words.js";

const NOTICE_MS = 6000;
const ICONS = {
  add: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 8v8M8 12h8",
  folder: "M3 6h6l2 3h10v10H3z",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  "starts-hidden": "M3 12q9-11 18 0-9 11-18 0zM12 10a2 2 0 100 4 2 2 0 000-4zM5 20L19 4",
  "starts-surprised": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v6M12 16.5v.1",
  "tool-select": "M6 3l13 9-6 1.5L10 20z",
  "tool-wall": "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  "tool-door": "M6 21V3h12v18M3 21h18M14 12v1",
  "tool-ground": "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0",
  "tool-lamp": "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  "tool-hazard": "M3 20l3-11 3 11 3-15 3 15 3-11 3 11z",
  "tool-fog": "M7 18a4 4 0 010-8 5 5 0 0110 0 4 4 0 010 8z",
  "tool-erase": "M9 20l-5-5L15 4l6 6-10 10h9M9 10l6 6",
  act: "M19 5l-9 9M19 5v4l-7 7M19 5h-4l-7 7M6 12l6 6M9 15l-4 4",
  story: "M6 4h12v16H6zM9 9h6M9 13h6",
  combatants: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 19c0-6 12-6 12 0M16 5a3 3 0 010 6M18 14q3 1 3 5",
  first: "M6 5v14M18 6l-8 6 8 6z",
  previous: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l8 6-8 6z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  close: "M6 6l12 12M18 6L6 18",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  chart: "M4 4v16h16M7 8h4v4h4v4h5",
  theme: "M12 4a8 8 0 100 16 8 8 0 000-16v16M12 8h6M12 12h8M12 16h6",
  menu: "M12 4v11M7 11l5 5 5-5M5 20h14",
  "zoom-in": "M12 5v14M5 12h14",
  "zoom-out": "M5 12h14",
  "zoom-fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  "all-fights": "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7z",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

/** `name` is both the icon's and its text's. */
export function iconButton(name, onclick, attributes = {}) {
  const named = { title: t(name), "aria-label": t(name), "data-key": name };
  return button("quiet.square", onclick, { ...named, ...attributes }, icon(name));
}

export function dialog(title, classes, ...content) {
  const node = h(`dialog.${classes}`, { "aria-label": title, onclose: () => node.remove() });
  // As Esc does, it lets a listener for `cancel` keep the dialog open.
  const mayClose = () => node.dispatchEvent(new Event("cancel", { cancelable: true }));
  const close = iconButton("close", () => mayClose() && node.close());
  fill(node, h("div.panel-head", {}, h("h2", {}, title), close), h("div.panel-body", {}, content));
  document.body.append(node);
  node.showModal();
  return node;
}

export function notify(text, classes = "") {
  document.querySelector(".notice")?.remove();
  const node = h(`p.notice.${classes}`, { role: "alert" }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(node);
  setTimeout(() => node.remove(), NOTICE_MS);
}

/** The browser's own errors, such as a TypeError, are in English and mean nothing to a player. */
export function said(error) {
  if (error.name === "Error") return error.message;
  console.error(error);
  return t("page-fault");
}

/** A handler that tells the user when its work fails. */
export function telling(work) {
  return async (...given) => {
    try {
      await work(...given);
    } catch (error) {
      notify(said(error), "bad");
    }
  };
}

/** Browsers give no clipboard to a page served by plain HTTP from another machine. */
export async function copy(text) {
  await navigator.clipboard?.writeText(text);
  notify(navigator.clipboard ? t("copied") : text);
}
