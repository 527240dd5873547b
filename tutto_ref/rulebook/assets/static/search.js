// Finds sections, not pages. Indexes are scripts, since a page opened from disk may not fetch anything.
{
  const MOST_RESULTS = 50;
  const EXCERPT = 220;

  // Without case and accents, and as long as before.
  const folded = (text) => text.replace(/[^\0-\x7f]/g, (letter) => letter.normalize("NFD")[0]).toLowerCase();
  const query = new URLSearchParams(location.search).get("q") ?? "";
  const typed = folded(query).replace(/(?<=\d)[.,\s](?=\d{3}\b)/g, "").replaceAll("ß", "ss");
  // Each as a pattern: 6000 finds 6,000, Strasse finds Straße, and Wuerfel finds Würfel.
  const words = [...new Set(typed.match(/[\p{L}\p{N}]+/gu))].map((word) =>
    word.replace(/(?<=\d)(?=(?:\d{3})+$)/g, "[.,\\s]?").replaceAll("ss", "(?:ss|ß)").replace(/(?<=[aou])e/g, "e?"));
  const starting = (word, flags = "") => new RegExp(`(?<![\\p{L}\\p{N}])(?:${word})`, `u${flags}`);
  const patterns = words.map((word) => ({ start: starting(word), whole: starting(`${word}(?![\\p{L}\\p{N}])`) }));

  const weight = (text, { start, whole }) => (whole.test(text) ? 2 : start.test(text) ? 1 : 0);

  function judged(place, index) {
    const [title, text] = [`${place.title} ${place.also}`, place.text].map(folded);
    const weights = patterns.map((each) => 5 * weight(title, each) + weight(text, each));
    const sum = weights.reduce((all, each) => all + each, 0);
    return { ...place, index, matched: weights.filter(Boolean).length, score: sum * (place.question ? 4 : place.rule ? 3 : 1) };
  }

  // The places with the most words of the query. Another language is shown only if it has more of them.
  function search() {
    const all = SEARCH.indexes.flatMap((index) => index.places.map((place) => judged(place, index)));
    const most = all.reduce((best, each) => Math.max(best, each.matched), 1);
    const best = all.filter((each) => each.matched === most);
    return best.filter((each) => each.index === best[0].index).sort((one, other) => other.score - one.score);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function withMarks(text) {
    const parts = [];
    let done = 0;
    for (const { index, 0: found } of folded(text).matchAll(starting(words.join("|"), "g"))) {
      parts.push(text.slice(done, index), element("mark", {}, text.slice(index, (done = index + found.length))));
    }
    return [...parts, text.slice(done)];
  }

  // An answer is shown from its start.
  function excerpt({ text, question }) {
    const first = question ? 0 : folded(text).search(starting(words.join("|")));
    const start = first > EXCERPT / 2 ? text.lastIndexOf(" ", first - EXCERPT / 4) + 1 : 0;
    const end = text.indexOf(" ", start + EXCERPT);
    return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  }

  function result(place) {
    const link = element("a", { href: new URL(place.address, place.index.address) }, ...withMarks(place.title));
    const where = element("span", { className: "quiet" }, place.under && ` ${place.under}`);
    return element("li", { lang: place.index.language }, link, where, element("p", {}, ...withMarks(excerpt(place))));
  }

  for (const box of document.querySelectorAll("input[name=q]")) box.value = query;
  if (words.length) {
    const found = search().slice(0, MOST_RESULTS);
    document.getElementById("found").textContent = (SEARCH.found[found.length] ?? SEARCH.found.other).replace("{value}", found.length);
    document.getElementById("results").append(...found.map(result));
  }
}
