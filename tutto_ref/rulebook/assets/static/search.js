// Ranks places, not pages, by BM25: a rare word counts for more than a common one, and no word is required.
// Indexes are scripts, since a page opened from disk may not fetch anything. Each brings its language's stemmer.
{
  const MOST_RESULTS = 20;
  const LEAST_SHARE = 0.3;  // of the best score
  const EXCERPT = 220;  // characters
  const FIELDS = {
    title: { weight: 2.5, usualLength: 5 },
    also: { weight: 2, usualLength: 12 },
    under: { weight: 1, usualLength: 2 },
    text: { weight: 1, usualLength: 60 },
  };
  const WEIGHT_OF_KIND = { question: 1, rule: 0.9, other: 0.35 };
  const WEIGHT_OF_UNNAMED_CARD = 0.7;  // its questions are seldom what is sought, and several cards may have the same
  const WEIGHT_OF_SYNONYM = 0.7;
  const WEIGHT_OF_PAIR = 0.4;
  const SATURATION = 1.5;  // BM25's k1
  const SHORTEST_PART = 4;  // letters, of a compound word
  const WORD = /\d{1,3}(?:[.,\s]\d{3})+\b|[\p{L}\p{M}\p{N}]+/gu;  // 6,000 is one

  const query = new URLSearchParams(location.search).get("q") ?? "";
  const folded = (word) => word.normalize("NFD").replace(/[\p{M}.,\s]/gu, "").toLowerCase();

  // How one language is read: `stems` leaves out the stop words, and `pairs` has each two words in a row.
  function reader({ stemmer, stopWords, synonyms }) {
    const words = (text) => (text.match(WORD) ?? []).map(folded);
    const stops = new Set(stopWords.map(folded));
    for (const word of synonyms.flatMap(words)) stops.delete(word);  // in a game, "all" and "myself" mean something
    const remembered = new Map();
    const stemOf = (word) => remembered.get(word) ?? remembered.set(word, stemmer.stemWord(word)).get(word);
    const stems = (text) => words(text).filter((word) => !stops.has(word)).map(stemOf);
    function pairs(text) {
      const neighbours = words(text).map((word, at, all) => [all[at - 1], word]).slice(1);
      return neighbours.filter((two) => !two.every((word) => stops.has(word))).map((two) => two.map(stemOf).join(" "));
    }
    return { stems, pairs };
  }

  // How much each stem and each pair counts in a place. In a long text, a word counts for less.
  function counted(place, read) {
    const counts = new Map();
    for (const [field, { weight, usualLength }] of Object.entries(FIELDS)) {
      const stems = read.stems(place[field]);
      const share = weight / (0.5 + 0.5 * stems.length / usualLength);
      const pairs = field === "text" ? [] : place[field].split(",").flatMap(read.pairs);
      for (const term of [...stems, ...pairs]) counts.set(term, (counts.get(term) ?? 0) + share);
    }
    return counts;
  }

  // An unknown word may be a compound, such as "Feuerwerkskarte", or the start of a word.
  function partsOf(stem, known) {
    if (known.has(stem)) return [stem];
    const long = stem.length < SHORTEST_PART ? [] : [...known].filter((each) => each.length >= SHORTEST_PART);
    return long.filter((each) => stem.startsWith(each) || stem.endsWith(each) || each.startsWith(stem));
  }

  // What one term of the query adds to each place.
  function scoresFor({ term, synonyms, weight }, places) {
    const bySynonym = (counts) => synonyms.map((other) => WEIGHT_OF_SYNONYM * (counts.get(other) ?? 0));
    const found = places.map(({ counts }) => Math.max(counts.get(term) ?? 0, ...bySynonym(counts)));
    const holders = found.filter(Boolean).length;
    const rarity = Math.log(1 + (places.length - holders + 0.5) / (holders + 0.5));
    return found.map((count) => weight * rarity * count / (count + SATURATION));
  }

  function scored(places, terms) {
    const scores = terms.map((term) => scoresFor(term, places));
    const total = (at) => scores.reduce((sum, each) => sum + each[at], 0);
    return places.map((place, at) => ({ ...place, score: place.weight * total(at) }));
  }

  // The query in one language: its places with their scores, and how many of its words that language lacks.
  function searched(index) {
    const read = reader(index);
    const counts = index.places.map((place) => counted(place, read));
    const groups = index.synonyms.map(read.stems);
    const indexed = [...groups.flat(), ...counts.flatMap((each) => [...each.keys()])];
    const known = new Set(indexed.filter((term) => !term.includes(" ")));
    const typed = read.stems(query);
    const stems = new Set(typed.flatMap((stem) => partsOf(stem, known)));
    const terms = [
      ...[...stems].map((term) => ({ term, synonyms: groups.filter((group) => group.includes(term)).flat(), weight: 1 })),
      ...read.pairs(query).map((term) => ({ term, synonyms: [], weight: WEIGHT_OF_PAIR })),
    ];
    const isMeant = ({ card }) => !card || read.stems(card).some((stem) => stems.has(stem));
    const weightOf = (place) => WEIGHT_OF_KIND[place.kind] * (isMeant(place) ? 1 : WEIGHT_OF_UNNAMED_CARD);
    const places = index.places.map((place, at) => ({ ...place, counts: counts[at], weight: weightOf(place) }));
    // A word that is rare in the rulebook stays so, however often the rest of a manual has it.
    const rulebook = places.filter((place) => place.kind !== "other");
    const rest = places.filter((place) => place.kind === "other");
    return {
      ...index,
      places: [...scored(rulebook, terms), ...scored(rest, terms)],
      isSought: (word) => stems.has(read.stems(word)[0]),
      unknown: typed.filter((stem) => !known.has(stem)).length,
    };
  }

  // An id or a title leads to its place. A generated case has none, so a part of its id will do: gen/roll for gen/roll/3.
  function named(places) {
    const id = `/${query.trim().toLowerCase()}/`;
    const idOf = (place) => [...place.ids, place.title.toLowerCase()].find((each) => id.includes(`/${each}/`)) ?? "";
    const isClause = (place) => place.page.endsWith("clauses.html");  // other pages have a section "bust" too
    return places.filter(idOf).sort((one, other) => idOf(other).length - idOf(one).length || isClause(other) - isClause(one));
  }

  function ranked(places) {
    const least = LEAST_SHARE * Math.max(...places.map((place) => place.score));
    return places.filter((place) => place.score > least).sort((one, other) => other.score - one.score);
  }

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

  for (const box of document.querySelectorAll("input[name=q]")) box.value = query;
  if (query.trim()) {
    // Another language is shown only if it knows more of the words.
    const [index] = SEARCH.indexes.map(searched).sort((one, other) => one.unknown - other.unknown);
    const found = [...new Set([...named(index.places), ...ranked(index.places)])].slice(0, MOST_RESULTS);
    document.getElementById("found").textContent = (SEARCH.found[found.length] ?? SEARCH.found.other).replace("{value}", found.length);
    document.getElementById("results").append(...found.map((place) => result(place, index)));
  }
}
