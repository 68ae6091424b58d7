// The start of an exported file, which has its fight inside it.

import { figureOf } from "./film.js";
import { same } from "./dom.js";
import { Viewer } from "./viewer.js";
import { useWords } from "./words.js";

const held = JSON.parse(document.getElementById("fight").textContent);
const fights = new Map(held.fights);
const fightOf = (as) => fights.get(as) ?? fights.get(null);

function tree(number) {
  const [text, n, rule, statement, citation, children] = held.nodes[number];
  return { text, n, rule, statement, citation, children: children.map(tree) };
}

/** What a frame shows of the value that is asked about. */
function shown(frame, { who, field, other }) {
  const figure = figureOf(frame, field === "knows" ? other : who);
  if (!figure) return null;
  const facts = [...figure.tags, ...figure.stats, figure.focus];
  const asked = (fact) => fact?.field === field && (fact.entry ?? null) === (other ?? null);
  return { hp: figure.hp, knows: figure.known }[field] ?? facts.filter(asked);
}

const source = {
  fight: async (as) => fightOf(as),
  explains: (as, n) => n in fightOf(as).trees,
  explain: async (as, n) => ({ tree: tree(fightOf(as).trees[n]) }),
  /** With no engine to ask, a value is explained by the line at which it last changed. */
  why({ film, index, as }, question) {
    const now = shown(film.frame(index), question);
    while (index > 0 && same(shown(film.frame(index - 1), question), now)) index--;
    return source.explain(as, film.moments[index].n);
  },
  eyes: () => ({ own: fightOf(null).viewers, others: [...fights.keys()].slice(1) }),
};

useWords(held.lang, held.words);
new Viewer(source).open();
