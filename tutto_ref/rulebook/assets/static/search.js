// The page of results, for the places that `ranking.js` finds.
{
  const MOST_RESULTS = 20;
  const EXCERPT = 220;  // characters

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  // The words of a text, and what is between them.
  const pieces = (text) => text.split(new RegExp(`(${WORD.source})`, "u"));
  const withMarks = (text, { isSought }) => pieces(text).map((each) => (isSought(each) ? element("mark", {}, each) : each));

  // An answer is shown from its start.
  function excerpt({ text, kind }, { isSought }) {
    const first = kind === "question" ? 0 : ([...text.matchAll(WORD)].find(([word]) => isSought(word))?.index ?? 0);
    const start = first > EXCERPT / 2 ? text.lastIndexOf(" ", first - EXCERPT / 4) + 1 : 0;
    const end = text.indexOf(" ", start + EXCERPT);
    return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  }

  function result(place, index) {
    const href = new URL(`${place.page}#${place.ids[0]}`, index.address);
    const link = element("a", { href }, ...withMarks(place.title, index));
    const where = element("span", { className: "quiet" }, place.under && ` ${place.under}`);
    return element("li", { lang: index.language }, link, where, element("p", {}, ...withMarks(excerpt(place, index), index)));
  }

  const query = new URLSearchParams(location.search).get("q") ?? "";
  for (const box of document.querySelectorAll("input[name=q]")) box.value = query;
  if (query.trim()) {
    const { index, places } = search(SEARCH.indexes, query);
    const found = places.slice(0, MOST_RESULTS);
    document.getElementById("found").textContent = (SEARCH.found[found.length] ?? SEARCH.found.other).replace("{value}", found.length);
    document.getElementById("results").append(...found.map((place) => result(place, index)));
  }
}
