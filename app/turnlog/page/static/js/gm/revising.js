// Changing a combatant's sheet while the fight is still being prepared.

import { same } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { editMember } from "../lobby/editor.js";
import { Library } from "../lobby/library.js";
import { HAS } from "./preparing.js";

/** It leaves, and comes again as it is now described, where and as it stood. Its Stealth is rolled anew. */
export async function revise(office, one) {
  const { who, figure, initiative, riding } = one;
  const { server, summary, path } = office;
  const { keys: written, homebrew } = await server.get(`${path}/page/described`, { who });
  const { at, hidden, surprised, ...keys } = { ...written, name: figure.name };
  const [member, library] = [
    { keys: structuredClone(keys), homebrew },
    new Library(server, office.game),
  ];
  const plan = { edition: summary.edition, options: {}, members: [], save() {} };
  for (;;) {
    await editMember(member, plan, library, () => {});
    if (same(member.keys, keys)) return;
    const { mistake } = await library.check(member, plan);
    if (!mistake) break;
    if (!confirm(t("correct-the-sheet", { mistake }))) return;
  }
  const again = { ...member.keys, at: figure.box?.slice(0, 2), initiative, riding };
  for (const [key, has] of Object.entries(HAS)) if (has(one)) again[key] = true;
  if (!(await office.order({ leave: who }))) return;
  if (!(await office.order({ join: { [who]: again } }))) await office.order({ undo: 1 });
}
