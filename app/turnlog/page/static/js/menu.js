// All that can be declared now, as rows of buttons. What a rule bars is greyed out.

import { button, h } from "./dom.js";
import { t } from "./words.js";

export const menuRow = (label, ...content) =>
  h(
    "div.choices",
    { role: "group", "aria-label": label },
    h("span.label", {}, label),
    h("div.row", {}, content),
  );

/** Moving and ending the turn are wanted on every turn, so they are kept at hand. */
export const isConstant = ({ closes, label, fields }) =>
  closes || (!label && fields[0]?.kind === "squares");

export function formButton(form, choose, label = form.label || form.verb) {
  const classes = form.refusal ? "chip.barred" : form.closes ? "chip.primary" : "chip";
  const about = {
    title: form.refusal?.message,
    "aria-description": form.refusal?.message,
    "data-key": form.verb + label,
  };
  return button(classes, () => choose(form), about, label);
}

/** A verb with one form and nothing more to say of it shares a row with others of its kind. */
export function menuRows(forms, choose) {
  const rows = Map.groupBy(
    forms.filter((form) => !isConstant(form)),
    (form) => (form.label ? form.verb : t("other")),
  );
  const legalFirst = (a, b) => Boolean(a.refusal) - Boolean(b.refusal);
  return [...rows].map(([verb, alike]) =>
    menuRow(
      verb,
      alike.toSorted(legalFirst).map((form) => formButton(form, choose)),
    ),
  );
}

/** The message of the one rule that bars nearly everything, such as that it is another's turn. */
export function commonBar(forms) {
  if (!forms.length || forms.some((form) => !form.refusal)) return null;
  const alike = Map.groupBy(forms, (form) => form.refusal.message);
  return [...alike].toSorted(([, a], [, b]) => b.length - a.length)[0][0];
}
