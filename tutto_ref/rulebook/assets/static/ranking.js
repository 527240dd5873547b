// Ranks places, not pages, by BM25: a rare word counts for more than a common one, and no word is required.
// Indexes are scripts, since a page opened from disk may not fetch anything. Each brings its language's stemmer.

const LEAST_SHARE = 0.3;  // of the best score
const FIELDS = {
  title: { weight: 2.5, usualLength: 5 },
  also: { weight: 2, usualLength: 12 },
  under: { weight: 1, usualLength: 2 },
  text: { weight: 1, usualLength: 60 },
};
const WEIGHT_OF_KIND = { question: 1, rule: 0.9, other: 0.35 };
// A card that the query names has the answer in its own text, if nowhere else. The others are seldom what is sought.
const WEIGHT_OF_NAMED_CARD = { question: 1, rule: 1.3 };
const WEIGHT_OF_OTHER_CARD = 0.7;
const WEIGHT_OF_SYNONYM = 0.7;
const WEIGHT_OF_PAIR = 0.4;
const SATURATION = 1.5;  // BM25's k1
const SHORTEST_PART = 4;  // letters, of a compound word
const WORD = /\d{1,3}(?:[.,\s]\d{3})+\b|[\p{L}\p{M}\p{N}]+/gu;  // 6,000 is one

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

function weightOf({ card, kind }, read, sought) {
  if (!card) return WEIGHT_OF_KIND[kind];
  return read.stems(card).some((stem) => sought.has(stem)) ? WEIGHT_OF_NAMED_CARD[kind] : WEIGHT_OF_OTHER_CARD;
}

function scored(places, terms) {
  const scores = terms.map((term) => scoresFor(term, places));
  const total = (at) => scores.reduce((sum, each) => sum + each[at], 0);
  return places.map((place, at) => ({ ...place, score: place.weight * total(at) }));
}

// The query in one language: its places with their scores, and how many of its words that language lacks.
function searched(index, query) {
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
  const places = index.places.map((place, at) => ({ ...place, counts: counts[at], weight: weightOf(place, read, stems) }));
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

// An id or a title leads to its place. For a generated case a part of its id will do: gen/roll for gen/roll/3.
function named(places, query) {
  const id = `/${query.trim().toLowerCase()}/`;
  const idOf = (place) => [...place.ids, place.title.toLowerCase()].find((each) => id.includes(`/${each}/`)) ?? "";
  const isClause = (place) => place.page.endsWith("clauses.html");  // other pages have a section "bust" too
  return places.filter(idOf).sort((one, other) => idOf(other).length - idOf(one).length || isClause(other) - isClause(one));
}

function ranked(places) {
  const least = LEAST_SHARE * Math.max(...places.map((place) => place.score));
  return places.filter((place) => place.score > least).sort((one, other) => other.score - one.score);
}

// The places for a query, the best first. Another language than the first is taken only if it knows more of the words.
function search(indexes, query) {
  const [index] = indexes.map((each) => searched(each, query)).sort((one, other) => one.unknown - other.unknown);
  return { index, places: [...new Set([...named(index.places, query), ...ranked(index.places)])] };
}
