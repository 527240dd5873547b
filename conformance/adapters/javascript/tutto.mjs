// A Tutto engine for ruleset format 1, written from spec/ alone. It has no imports, so it runs in a
// browser too. It neither shuffles nor rolls: cards and dice come in as events. Ids in [brackets]
// are clauses of spec/clauses.yaml.

/**
 * @typedef {object} Rules The wire form, as set_rules carries it. Do not change it once it has been
 *   used: scoring is cached by its identity. Keys marked "sent only when used" may be absent.
 *
 * @typedef {{type: "draw", card: string} | {type: "roll" | "keep", dice: number[]} | {type: "bank"}} GameEvent
 *
 * @typedef {object} WholeTurn How a turn went, as play_turns carries it.
 * @property {{card: string, dice_points: number, complete: boolean}[]} cards In the order drawn.
 * @property {"bank" | "bust" | "skip" | "win"} end
 *
 * @typedef {{dice: number[], points: number}} Keep The dice are in rising order.
 *
 * @typedef {object} Turn
 * @property {"start" | "drawn" | "aside" | "rolled" | "retry" | "kept" | "complete"} phase What
 *   happened last. "aside": a card was set aside. "retry": a roll used a retry.
 * @property {?string} card The id of the card being played.
 * @property {number} draws Cards drawn in this turn.
 * @property {number} completed Cards completed in this turn.
 * @property {number} retries Retries left.
 * @property {boolean} hasKept Whether any die has been kept in this turn, under any card.
 * @property {boolean} unconfirmed Whether the last keep must be confirmed by another.
 * @property {number} secured Points that this turn has already put on the score sheet.
 * @property {number} carry Points brought from earlier cards.
 * @property {number} points This card's points.
 * @property {number[]} roll The roll that waits for its keep.
 * @property {number[]} held Dice kept since this card was drawn, or since its last Tutto.
 * @property {number} tuttos Tuttos made under this card.
 * @property {{card: string, penalty: object, carry: number}[]} owed Penalties that wait for the turn to bank.
 *
 * @typedef {object} Game Plain data, which the engine never changes in place.
 * @property {Rules} rules
 * @property {number[]} scores The score sheet.
 * @property {boolean[]} opened Whether each seat started above 0, or has banked more than 0.
 * @property {number[]} busts Each seat's count of busts, kept only where a bust penalty has points.
 * @property {?number} player The seat to move, or null once the game is over.
 * @property {number[]} winners
 * @property {boolean} outright Whether a card or a combination won the game.
 * @property {Object<string, number>} pile Copies left, by card id.
 * @property {number[]} seatsIn Every seat, until a deciding round puts some out.
 * @property {?number[]} stillToPlay The seats that follow this one before the game is decided, or
 *   null while no decision is due.
 * @property {?string} tieBreak The clause by which a tie is being played out, or null.
 * @property {Turn} turn
 * @property {?{player: number, how: "bank" | "bust" | "skip" | "win", banked: number}} lastTurn
 *   How the previous turn ended, since a turn that ends by itself leaves no other trace.
 *   `banked` is all that it credited, secured points included.
 * @property {Effect[]} untold Effects gather here during a move. Empty in any game handed out.
 *
 * @typedef {{type: string, clause: string}} Effect Something that happened, and the id of the clause
 *   that brought it about. Its other keys depend on its type:
 *     refilled
 *     drawn      card, carry
 *     gained     retries: those of this card alone
 *     set_aside  card: one with `skip: draw`, or an optional one that was declined
 *     shown      dice: those of a roll that form a combination that wins or busts
 *     retried    left
 *     kept       dice, at_risk: the turn's points with this keep, before any reward
 *     unconfirmed
 *     tutto      number: counted under this card; completes
 *     bust
 *     rewarded   amount: the points added [reward-add], the carry lost [reward-carry] or the factor
 *                [reward-multiply]; at_risk: the turn's points after it
 *     owed       a penalty waits for the turn to bank
 *     charged    card; seats: those that pay its penalty, who may be none. A "paid" follows for each.
 *     paid       seat, points: what it really lost, which [score-floor] can make 0; score: what is left
 *     secured    points
 *     banked     points: without those secured. The clause is [bank-or-roll] for any bank by choice.
 *     lost       points
 *     counted    busts: with this one, before the count returns to 0
 *     triggered  seats: those that still play before the game is decided
 *     tied       seats, score
 *     won        seats, outright
 *   Every turn has one "banked" or "lost", even of 0 points, unless it wins outright.
 *
 * @typedef {object} Result
 * @property {boolean} accepted
 * @property {Game} game The same game if the move was refused [events].
 * @property {?string} clause The id of the clause that forbids the move, or null if it was accepted.
 * @property {Effect[]} effects In the order in which they happened; none if the move was refused.
 */

// ---- Checking rules ----
// A check takes a value and its path, and returns a list of problems.

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
const isWhole = (value, min, max) => Number.isInteger(value) && value >= min && value <= max;
const unless = (holds, problem) => (holds ? [] : [problem]);

const wholeNumber = (min, max) => (value, path) =>
  unless(isWhole(value, min, max), `${path} must be a whole number from ${min} to ${max}`);

const oneOf = (...values) => (value, path) =>
  unless(values.includes(value), `${path} must be ${values.join(" or ")}`);

const listOf = (check, least, most) => (value, path) =>
  Array.isArray(value) && isWhole(value.length, least, most)
    ? value.flatMap((item, index) => check(item, `${path}.${index}`))
    : [`${path} must be a list of ${least} to ${most} items`];

const tableOf = (check, isKnownKey = () => true) => (value, path) =>
  isObject(value)
    ? Object.entries(value).flatMap(([key, item]) =>
        isKnownKey(key) ? check(item, `${path}.${key}`) : [`${path}.${key} is an unknown key`])
    : [`${path} must be an object`];

const recordOf = (required, optional = {}) => (value, path) => {
  if (!isObject(value)) return [`${path} must be an object`];
  const checks = new Map(Object.entries({ ...required, ...optional }));
  return [
    ...Object.keys(required).flatMap((key) => unless(Object.hasOwn(value, key), `${path}.${key} is missing`)),
    ...Object.entries(value).flatMap(([key, item]) =>
      checks.has(key) ? checks.get(key)(item, `${path}.${key}`) : [`${path}.${key} is an unknown key`]),
  ];
};

// The limits of the format, from ruleset.schema.json.
const MOST = {
  dice: 10, faces: 12, players: 100, copies: 1000, tuttos: 100, multiply: 100, retries: 100, busts: 100, points: 1e9,
};

const checkFlag = oneOf(true, false);
const checkText = (value, path) => unless(typeof value === "string", `${path} must be a text`);
const checkTexts = tableOf(checkText);
const checkFace = wholeNumber(1, MOST.faces);
const checkGroupSize = wholeNumber(1, MOST.dice);
const checkAmount = wholeNumber(0, MOST.points);
const checkWorth = wholeNumber(1, MOST.points);

const checkCombination = recordOf({}, {
  dice: listOf(checkFace, 1, MOST.dice),
  alike: listOf(checkGroupSize, 1, MOST.dice),
  nothing: checkFlag,
  points: checkWorth,
  points_by_face: tableOf(checkWorth, (key) => /^[1-9]\d*$/.test(key) && Number(key) <= MOST.faces),
  when: oneOf("any_roll", "all_dice", "first_roll"),
  then: oneOf("play", "confirm", "win", "bust"),
});

const checkCard = recordOf({
  name: checkTexts,
  count: wholeNumber(0, MOST.copies),
  skip: oneOf("none", "forfeit", "bank", "draw"),
  may_bank: checkFlag,
  keep: oneOf("any", "all"),
  dice_score: checkFlag,
  tuttos: wholeNumber(1, MOST.tuttos),
  endless: checkFlag,
  on_bust: oneOf("forfeit", "bank"),
  reward: recordOf({
    add: checkAmount,
    carry: oneOf("keep", "drop"),
    multiply: wholeNumber(1, MOST.multiply),
    of: oneOf("turn", "card"),
    win: checkFlag,
  }, {
    secure: checkFlag,
  }),
  penalty: recordOf({
    points: checkAmount,
    who: oneOf("leaders", "leaders_if_behind", "others"),
    lead: oneOf("sheet", "with_carry"),
    when: oneOf("completion", "bank"),
  }),
  then: oneOf("choose", "bank", "draw"),
}, {
  description: checkTexts,
  retries: wholeNumber(0, MOST.retries),
  optional: checkFlag,
  collect: recordOf({ faces: listOf(checkFace, 0, MOST.dice), order: oneOf("any", "from_an_end") }, {
    alike: listOf(checkGroupSize, 0, MOST.dice),
  }),
});

const checkForm = recordOf({
  format: oneOf(1),
  name: checkTexts,
  players: recordOf({ min: wholeNumber(1, MOST.players), max: wholeNumber(1, MOST.players) }),
  dice: recordOf({ count: wholeNumber(1, MOST.dice), faces: wholeNumber(2, MOST.faces) }),
  scoring: tableOf(checkCombination),
  cards: tableOf(checkCard),
  turn: recordOf({ chain: checkFlag, min_bank: checkAmount, opening: checkAmount, bank_after_draw: checkFlag }, {
    opening_once: checkFlag,
    must_roll_on: checkFlag,
    bust_penalty: recordOf({ points: checkAmount, in_a_row: wholeNumber(1, MOST.busts) }),
  }),
  game: recordOf({
    target: checkWorth,
    ending: oneOf("finish_round", "check_at_round_end", "at_once", "last_turns"),
    tie: oneOf("playoff", "shared", "play_on"),
    negative_scores: checkFlag,
  }),
}, {
  description: checkTexts,
  terms: recordOf({}, { tutto: checkTexts, bust: checkTexts }),
  $schema: checkText,
});

// [combination-win, combination-bust]
const actsOnRoll = ({ then }) => then === "win" || then === "bust";

function combinationContradictions(combination, path) {
  const { dice, alike, nothing, points, points_by_face: byFace } = combination;
  const worths = [points, byFace].filter(Boolean).length;
  return [
    ...unless([dice, alike, nothing].filter(Boolean).length === 1, `${path} must have one of dice, alike and nothing`),
    ...(actsOnRoll(combination)
      ? unless(worths === 0, `${path} wins or busts, so it must have no points`)
      : unless(worths === 1, `${path} must have either points or points_by_face`)),
    ...unless(!byFace || alike?.length === 1, `${path}.points_by_face needs alike with one group`),
  ];
}

// [collect, collect-alike]
function collectContradictions({ faces, alike = [], order }, dice, path) {
  const places = alike.reduce((sum, size) => sum + size, faces.length);
  return [
    ...unless(places === dice.count, `${path} must have one place for each die, in faces and alike together`),
    ...unless(alike.length <= dice.faces, `${path}.alike must not have more groups than a die has faces`),
    ...unless(alike.length === 0 || order === "any", `${path}.alike does not go with order from_an_end`),
  ];
}

// Keys that are each well formed, but that the clauses give no meaning together.
function contradictions({ players, dice, scoring, cards }) {
  return [
    ...unless(players.min <= players.max, "rules.players.min must not be above rules.players.max"),
    ...Object.entries(scoring).flatMap(([id, each]) => combinationContradictions(each, `rules.scoring.${id}`)),
    ...unless(Object.values(cards).some((card) => card.count > 0), "rules.cards must hold a card to draw"),
    ...Object.entries(cards).flatMap(([id, { collect }]) =>
      collect ? collectContradictions(collect, dice, `rules.cards.${id}.collect`) : []),
  ];
}

/**
 * Says why rules cannot be played. The other exports expect rules that pass.
 * @param {unknown} rules
 * @returns {string[]} One sentence for each problem; none if the rules can be played.
 */
export function checkRules(rules) {
  const problems = checkForm(rules, "rules");
  return problems.length > 0 ? problems : contradictions(rules);
}

// ---- Dice ----
// From here on dice are in rising order, so equal dice make equal lists [dice-order].

const rising = (numbers) => [...numbers].sort((a, b) => a - b);
const sameDice = (some, others) => some.length === others.length && some.every((face, i) => face === others[i]);

function readDice(rules, dice) {
  if (!Array.isArray(dice) || !dice.every((face) => isWhole(face, 1, rules.dice.faces))) {
    throw new RangeError(`dice must be a list of faces from 1 to ${rules.dice.faces}`);
  }
  return rising(dice);
}

// A question about scoring has no turn to refuse too many dice, and the work doubles with each.
function readRoll(rules, dice) {
  const roll = readDice(rules, dice);
  if (roll.length > rules.dice.count) throw new RangeError(`there are only ${rules.dice.count} dice`);
  return roll;
}

// Takes away one die for each die of `part` that is there.
function withoutDice(dice, part) {
  const rest = [...dice];
  for (const face of part) {
    if (rest.includes(face)) rest.splice(rest.indexOf(face), 1);
  }
  return rest;
}

const hasDice = (dice, part) => withoutDice(part, dice).length === 0;
const groupsOf = (dice) => [...new Set(dice)].map((face) => dice.filter((die) => die === face));
const groupSizes = (dice) => rising(groupsOf(dice).map((group) => group.length));

// Each different choice of one die or more, once: equal dice are not told apart.
function choicesFrom(dice) {
  const extend = (choices, group) =>
    choices.concat(...group.map((_, i) => choices.map((choice) => choice.concat(group.slice(i)))));
  return groupsOf(dice).reduce(extend, [[]]).slice(1);
}

// ---- Scoring ----
// Every combination is worth at least 1, so 0 can stand for "these dice do not score".

// Remembers a function of an object and a list of small numbers, for as long as the object lives.
function cached(compute) {
  const caches = new WeakMap();
  return (owner, numbers) => {
    if (!caches.has(owner)) caches.set(owner, new Map());
    const cache = caches.get(owner);
    const key = String.fromCharCode(...numbers);
    if (!cache.has(key)) cache.set(key, compute(owner, numbers));
    return cache.get(key);
  };
}

/**
 * @typedef {object} Table The combinations that exist in some roll.
 * @property {number} allDice How many dice the game has.
 * @property {object[]} scoring Those that can be kept.
 * @property {object[]} safe Those of them that need not be confirmed.
 * @property {object[]} acting Those that win or bust.
 */

// [combination-when]
const tableFor = cached((rules, [rolled, isFirst]) => {
  const holds = { any_roll: true, all_dice: rolled === rules.dice.count, first_roll: isFirst };
  const existing = Object.values(rules.scoring).filter(({ when = "any_roll" }) => holds[when]);
  const scoring = existing.filter((each) => !actsOnRoll(each));
  const safe = scoring.filter((each) => each.then !== "confirm");
  return { allDice: rules.dice.count, scoring, safe, acting: existing.filter(actsOnRoll) };
});

// [combination-dice, combination-alike]
function isFormedBy({ dice: exact, alike }, dice) {
  if (alike) return sameDice(rising(alike), groupSizes(dice));
  return exact !== undefined && sameDice(rising(exact), dice);
}

// What exactly these dice are worth as one of these combinations.
const combinationPoints = cached((combinations, dice) => {
  const worths = combinations
    .filter((each) => isFormedBy(each, dice))
    .map((each) => each.points ?? each.points_by_face[dice[0]] ?? 0);
  return Math.max(0, ...worths);
});

// [best-split] The lowest die must be in some combination, so only those that hold it are tried.
const bestSplit = cached((combinations, dice) => {
  const worths = choicesFrom(dice)
    .filter((part) => part[0] === dice[0] && combinationPoints(combinations, part) > 0)
    .map((part) => {
      const rest = withoutDice(dice, part);
      if (rest.length === 0) return combinationPoints(combinations, part);
      const restPoints = bestSplit(combinations, rest);
      return restPoints > 0 ? combinationPoints(combinations, part) + restPoints : 0;
    });
  return Math.max(0, ...worths);
});

// Asked of nearly every roll, so it is remembered too.
const anySplit = cached((combinations, dice) => choicesFrom(dice).some((part) => bestSplit(combinations, part) > 0));

// [combination-nothing]
const isNothing = (table, dice) => dice.length === table.allDice && !anySplit(table.scoring, dice);

// What a keep is worth by all the table's combinations, or by some of them.
function worthOf(table, dice, combinations = table.scoring) {
  if (!isNothing(table, dice)) return bestSplit(combinations, dice);
  return Math.max(0, ...combinations.filter((each) => each.nothing).map((each) => each.points));
}

const anyScore = (table, roll) => anySplit(table.scoring, roll) || worthOf(table, roll) > 0;

const fewestFirst = (a, b) => a.length - b.length || (a.map((face, i) => face - b[i]).find(Boolean) ?? 0);

// [combination-win, combination-bust] The fewest dice of a roll that form a combination with this `then`, if any do.
function diceThat(then, table, roll) {
  const waysToForm = (combination) => {
    if (combination.nothing) return isNothing(table, roll) ? [roll] : [];
    return choicesFrom(roll).filter((part) => isFormedBy(combination, part));
  };
  return table.acting.filter((each) => each.then === then).flatMap(waysToForm).sort(fewestFirst)[0];
}

const bestFirst = (a, b) => b.points - a.points || b.dice.length - a.dice.length;

/**
 * The legal keeps of any dice by the scoring table, whatever the card [scoring-alone].
 * @param {Rules} rules
 * @param {number[]} dice
 * @returns {Keep[]} Most points first, then most dice; none for a bust.
 * @throws {RangeError} If the game has no such dice.
 */
export function scoringKeeps(rules, dice) {
  const roll = readRoll(rules, dice);
  const table = tableFor(rules, [roll.length, roll.length === rules.dice.count]);
  return choicesFrom(roll)
    .map((keep) => ({ dice: keep, points: worthOf(table, keep) }))
    .filter((keep) => keep.points > 0)
    .sort(bestFirst);
}

/**
 * What a roll is worth by the scoring table.
 * @param {Rules} rules
 * @param {number[]} dice
 * @returns {number} The most that could be kept; 0 is a bust.
 * @throws {RangeError} If the game has no such dice.
 */
export function scoreRoll(rules, dice) {
  return scoringKeeps(rules, dice)[0]?.points ?? 0;
}

/**
 * What exactly these dice are worth, kept from a turn's first roll, by the scoring table [scoring-alone].
 * @param {Rules} rules
 * @param {number[]} dice
 * @returns {?number} Their best split, or null if they may not be kept.
 * @throws {RangeError} If the game has no such dice.
 */
export function scoreKeep(rules, dice) {
  return worthOf(tableFor(rules, [rules.dice.count, true]), readRoll(rules, dice)) || null;
}

// ---- Looking at a game ----

const NONE = Object.freeze([]);
const FRESH_CARD = { points: 0, roll: NONE, held: NONE, tuttos: 0 };
const FRESH_TURN = Object.freeze({
  phase: "start", card: null, draws: 0, completed: 0, retries: 0, secured: 0, carry: 0, owed: NONE, ...FRESH_CARD,
  hasKept: false, unconfirmed: false,
});

const cardOf = (game) => game.rules.cards[game.turn.card];
const seatsOf = (scores) => scores.map((_, seat) => seat);

// Ids are users' text. fromEntries, spread and computed keys all treat "__proto__" as a plain key.
const wholeDeck = (rules) => Object.fromEntries(Object.entries(rules.cards).map(([id, card]) => [id, card.count]));

// [refill]
const pileToDrawFrom = (game) =>
  Object.values(game.pile).some((count) => count > 0) ? game.pile : wholeDeck(game.rules);

/**
 * Starts a game, with seat 0 to move and a full pile.
 * @param {Rules} rules
 * @param {number[]} [scores] One for each seat. By default 0 each, for the fewest players allowed.
 * @returns {Game}
 * @throws {RangeError} If the rules allow no such table [players, set-up].
 */
export function newGame(rules, scores = Array(rules.players.min).fill(0)) {
  const { min, max } = rules.players;
  if (!Array.isArray(scores) || !isWhole(scores.length, min, max)) {
    throw new RangeError(`scores must be a list for ${min} to ${max} players`);
  }
  if (!scores.every((score) => isWhole(score, 0, rules.game.target - 1))) {
    throw new RangeError(`scores must start as whole numbers from 0 to ${rules.game.target - 1}`);
  }
  return {
    rules,
    scores: [...scores],
    opened: scores.map((score) => score > 0),
    busts: scores.map(() => 0),
    player: 0,
    winners: [],
    outright: false,
    pile: wholeDeck(rules),
    seatsIn: seatsOf(scores),
    stillToPlay: null,
    tieBreak: null,
    turn: FRESH_TURN,
    lastTurn: null,
    untold: NONE,
  };
}

/**
 * The points at risk: the carry and this card's points.
 * @param {Game} game
 * @returns {number} 0 between turns and after the end.
 */
export function turnPoints(game) {
  return game.turn.carry + game.turn.points;
}

/**
 * The dice not yet kept, which is how many the next roll needs.
 * @param {Game} game
 * @returns {number} All of them after a Tutto, between turns and after the end.
 */
export function diceLeft(game) {
  return game.rules.dice.count - game.turn.held.length;
}

/**
 * The cards that the next draw can bring: the pile or, if that is empty, the whole deck.
 * @param {Game} game
 * @returns {{card: string, count: number}[]} Only cards with a copy left.
 */
export function cardsLeft(game) {
  return Object.entries(pileToDrawFrom(game))
    .filter(([, count]) => count > 0)
    .map(([card, count]) => ({ card, count }));
}

// [collect-alike] Filling `faces` first never hurts. Each face left over then needs a group of its
// own, and if any pairing will do, so will the most dice with the largest group, and so on down.
function havePlaces({ faces, alike }, held) {
  const needed = groupSizes(withoutDice(held, faces)).reverse();
  const sizes = rising(alike).reverse();
  return needed.length <= sizes.length && needed.every((size, i) => size <= sizes[i]);
}

// For the pending roll, or else the next.
const tableOfRoll = (game) => tableFor(game.rules, [diceLeft(game), !game.turn.hasKept]);

function scoringRefusal(game, dice) {
  if (worthOf(tableOfRoll(game), dice) > 0) return null;
  return scoreKeep(game.rules, dice) === null ? "keep-scoring" : "combination-when";
}

// The clause that forbids keeping these rolled dice under `keep: any`, or null.
function choiceRefusal(game, dice) {
  const { collect } = cardOf(game);
  if (!collect) return scoringRefusal(game, dice);
  const held = [...game.turn.held, ...dice];
  if (collect.alike?.length > 0) return havePlaces(collect, held) ? null : "collect-alike";
  if (!hasDice(collect.faces, held)) return "collect";
  if (collect.order === "any") return null;
  const ends = [collect.faces.slice(0, held.length), collect.faces.slice(-held.length)];
  return ends.some((end) => hasDice(end, held)) ? null : "collect-order";
}

const diceScoreUnder = (card) => card.dice_score && !card.collect;
const keepPoints = (game, dice) => (diceScoreUnder(cardOf(game)) ? worthOf(tableOfRoll(game), dice) : 0);

// [combination-confirm]
function needsConfirming(game, dice) {
  const table = tableOfRoll(game);
  return !cardOf(game).collect && worthOf(table, dice, table.safe) < worthOf(table, dice);
}

/**
 * The legal keeps of the pending roll under the card being played, with the points each would add.
 * @param {Game} game
 * @returns {Keep[]} Most points first, then most dice; none if no roll is pending.
 */
export function legalKeeps(game) {
  if (game.turn.phase !== "rolled") return [];
  const choices = choicesFrom(game.turn.roll).filter((dice) => !choiceRefusal(game, dice));
  const most = Math.max(...choices.map((dice) => dice.length));
  return choices
    .filter((dice) => cardOf(game).keep === "any" || dice.length === most)
    .map((dice) => ({ dice, points: keepPoints(game, dice) }))
    .sort(bestFirst);
}

// ---- Refusals ----
// Each gives the id of the clause that forbids something, or null.

// [opening, opening-once]
const mustOpen = ({ rules, scores, opened, player }) =>
  rules.turn.opening_once ? !opened[player] : scores[player] <= 0;

// What may stand in the way wherever the card lets the player choose to bank.
function bankRefusal(game) {
  if (game.turn.unconfirmed) return "combination-confirm";
  const { min_bank: least, opening } = game.rules.turn;
  if (turnPoints(game) < least) return "min-bank";
  return mustOpen(game) && turnPoints(game) < opening ? "opening" : null;
}

function refusalAfterDraw(game, type) {
  const card = cardOf(game);
  if (type === "roll" || (type === "draw" && card.optional)) return null;
  if (game.turn.draws === 1) return "turn-start";
  const mayBank = type === "bank" && game.rules.turn.bank_after_draw && game.turn.completed > 0 && card.may_bank;
  return mayBank ? bankRefusal(game) : "bank-before-draw";
}

function refusalAfterKeep(game, type) {
  if (type === "roll") return null;
  if (type === "keep") return "keep-after-roll";
  if (type === "bank") return cardOf(game).may_bank ? bankRefusal(game) : "may-bank";
  // Nothing is held only if that keep was a Tutto, and then the card says why there is no draw.
  if (game.turn.held.length > 0) return "bank-or-roll";
  return cardOf(game).endless ? "endless" : "tuttos";
}

function refusalAfterCompletion(game, type) {
  if (type === "draw") return null;
  if (type === "keep") return "keep-after-roll";
  if (cardOf(game).then === "draw") return "then";
  if (type === "roll") return "tutto";
  return game.rules.turn.must_roll_on ? "must-roll-on" : bankRefusal(game);
}

const REFUSAL_BY_PHASE = {
  start: (game, type) => (type === "draw" ? null : "turn-start"),
  drawn: refusalAfterDraw,
  aside: (game, type) => (type === "draw" ? null : "skip-draw"),
  rolled: (game, type) => (type === "keep" ? null : "keep-after-roll"),
  retry: (game, type) => (type === "roll" ? null : "retries"),
  kept: refusalAfterKeep,
  complete: refusalAfterCompletion,
};

/**
 * Why a kind of event is not allowed now, whatever its card or dice.
 * @param {Game} game
 * @param {"draw" | "roll" | "keep" | "bank"} type
 * @returns {?string} The id of the clause that forbids it, or null if it is allowed.
 */
export function whyNot(game, type) {
  return game.player === null ? "game-over" : REFUSAL_BY_PHASE[game.turn.phase](game, type);
}

/**
 * Which kinds of event are allowed now.
 * @param {Game} game
 * @returns {{draw: boolean, roll: boolean, keep: boolean, bank: boolean}}
 */
export function allowed(game) {
  return Object.fromEntries(Object.keys(EVENTS).map((type) => [type, whyNot(game, type) === null]));
}

function keepRefusal(game, dice) {
  if (dice.length === 0) return "keep-some";
  if (!hasDice(game.turn.roll, dice)) return "keep-after-roll";
  const refusal = choiceRefusal(game, dice);
  if (refusal || cardOf(game).keep === "any") return refusal;
  return legalKeeps(game).some((keep) => sameDice(keep.dice, dice)) ? null : "keep-all";
}

// ---- Changing a game ----

const withTurn = (game, changes) => ({ ...game, turn: { ...game.turn, ...changes } });
const withSeat = (values, seat, value) => values.map((old, each) => (each === seat ? value : old));
const tell = (game, effect) => ({ ...game, untold: [...game.untold, effect] });

const refuse = (game, clause) => ({ accepted: false, game, clause, effects: NONE });

function accept(game) {
  const effects = game.untold;
  return { accepted: true, game: effects.length > 0 ? { ...game, untold: NONE } : game, clause: null, effects };
}

// ---- The ending ----

const ENDING_CLAUSES = {
  finish_round: "finish-round",
  check_at_round_end: "check-at-round-end",
  at_once: "end-at-once",
  last_turns: "last-turns",
};

function onTop(seats, standings) {
  const top = Math.max(...seats.map((seat) => standings[seat]));
  return seats.filter((seat) => standings[seat] === top);
}

function wonBy(game, winners, clause) {
  const over = { ...game, player: null, winners, stillToPlay: null };
  return tell(over, { type: "won", clause, seats: winners, outright: game.outright });
}

const playOut = (game, [player, ...stillToPlay]) => ({ ...game, player, stillToPlay });

const TIE_CLAUSES = { playoff: "deciding-round", shared: "tie-shared", play_on: "tie-play-on" };

function decide(game) {
  const { tie, ending } = game.rules.game;
  const leaders = onTop(game.seatsIn, game.scores);
  if (leaders.length === 1) return wonBy(game, leaders, game.tieBreak ?? ENDING_CLAUSES[ending]);
  const tied = tell(game, { type: "tied", clause: TIE_CLAUSES[tie], seats: leaders, score: game.scores[leaders[0]] });
  if (tie === "shared") return wonBy(tied, leaders, "tie-shared");
  if (tie === "playoff") return playOut({ ...tied, seatsIn: leaders, tieBreak: "deciding-round-play" }, leaders);
  // [tie-play-on] This ending looks at the target again, so the next round is an ordinary one.
  if (ending === "check_at_round_end") return { ...tied, player: 0 };
  return playOut({ ...tied, tieBreak: "tie-play-on" }, game.seatsIn);
}

// If this turn brings on the decision, the seats that play before it. Otherwise null.
function seatsBeforeDecision({ rules, scores, player }) {
  const { target, ending } = rules.game;
  const later = seatsOf(scores).slice(player + 1);
  if (ending === "check_at_round_end") {
    return later.length === 0 && scores.some((score) => score >= target) ? [] : null;
  }
  if (scores[player] < target) return null;
  // [end-at-once] Nobody else has reached the target, so deciding now makes this player the winner.
  if (ending === "at_once") return [];
  return ending === "last_turns" ? [...later, ...seatsOf(scores).slice(0, player)] : later;
}

function passOn(game) {
  // [end-stays-triggered] Once a decision is due, the target is not looked at.
  const seats = game.stillToPlay ?? seatsBeforeDecision(game);
  if (seats === null) return { ...game, player: (game.player + 1) % game.scores.length };
  const triggers = game.stillToPlay === null && game.rules.game.ending !== "check_at_round_end";
  const told = triggers ? tell(game, { type: "triggered", clause: "target", seats }) : game;
  return seats.length > 0 ? playOut(told, seats) : decide(told);
}

// ---- Penalties and the end of a turn ----

function payers({ scores, player, seatsIn }, { penalty, carry }) {
  const others = (seats) => seats.filter((seat) => seat !== player);
  if (penalty.who === "others") return others(seatsIn);
  const extra = penalty.lead === "with_carry" ? carry : 0;
  const leaders = onTop(seatsIn, scores.map((score, seat) => (seat === player ? score + extra : score)));
  return penalty.who === "leaders_if_behind" && leaders.includes(player) ? [] : others(leaders);
}

// [score-floor]
function charge(game, seat, points, clause) {
  const paid = game.rules.game.negative_scores ? points : Math.min(points, game.scores[seat]);
  const score = game.scores[seat] - paid;
  const charged = { ...game, scores: withSeat(game.scores, seat, score) };
  return tell(charged, { type: "paid", clause, seat, points: paid, score });
}

function payPenalty(game, debt) {
  const seats = payers(game, debt);
  const told = tell(game, { type: "charged", clause: "penalty", card: debt.card, seats });
  return seats.reduce((sofar, seat) => charge(sofar, seat, debt.penalty.points, "penalty"), told);
}

// What every bank does to the score sheet, whether or not it ends the turn.
function credit(game, points) {
  // [penalty-when] The roller is credited last, so this turn's points do not decide who leads.
  const paid = game.turn.owed.reduce(payPenalty, game);
  const { scores, opened, busts, player } = paid;
  return {
    ...paid,
    scores: withSeat(scores, player, scores[player] + points),
    opened: withSeat(opened, player, opened[player] || points > 0),
    busts: withSeat(busts, player, 0),
  };
}

// [bust-penalty]
function countBust(game) {
  const { bust_penalty: penalty } = game.rules.turn;
  if (!penalty?.points) return game;
  const busts = game.busts[game.player] + 1;
  const isDue = busts === penalty.in_a_row;
  const noted = { ...game, busts: withSeat(game.busts, game.player, isDue ? 0 : busts) };
  const counted = tell(noted, { type: "counted", clause: "bust-penalty", busts });
  return isDue ? charge(counted, game.player, penalty.points, "bust-penalty") : counted;
}

const closeTurn = (game, how, points) =>
  ({ ...game, turn: FRESH_TURN, lastTurn: { player: game.player, how, banked: game.turn.secured + points } });

// A bust and a card that skips each have a clause of their own name.
function forfeitTurn(game, how) {
  const lost = tell(game, { type: "lost", clause: how, points: turnPoints(game) });
  return passOn(closeTurn(how === "bust" ? countBust(lost) : lost, how, 0));
}

function bankTurn(game, how, clause) {
  const points = turnPoints(game);
  return passOn(closeTurn(tell(credit(game, points), { type: "banked", clause, points }), how, points));
}

const bankByChoice = (game) => bankTurn(game, "bank", "bank-or-roll");

// ---- Playing ----

// [reward-add, reward-carry, reward-multiply] A part that does nothing is not told.
function earnReward(game, { add, carry: fate, multiply, of }) {
  const dropped = fate === "drop" ? game.turn.carry : 0;
  const rewarded = withTurn(game, {
    points: (game.turn.points + add) * multiply,
    carry: (game.turn.carry - dropped) * (of === "turn" ? multiply : 1),
  });
  const part = (clause, amount, atRisk) => ({ type: "rewarded", clause, amount, at_risk: atRisk });
  return [
    add > 0 && part("reward-add", add, turnPoints(game) + add),
    dropped > 0 && part("reward-carry", dropped, turnPoints(game) + add - dropped),
    multiply > 1 && part("reward-multiply", multiply, turnPoints(rewarded)),
  ].filter(Boolean).reduce(tell, rewarded);
}

// [penalty-when]
function incurPenalty(game, debt) {
  if (debt.penalty.points === 0) return game;
  if (debt.penalty.when !== "bank") return payPenalty(game, debt);
  return tell(withTurn(game, { owed: [...game.turn.owed, debt] }), { type: "owed", clause: "penalty-when" });
}

// [reward-secure]
function securePoints(game) {
  const points = turnPoints(game);
  const safe = withTurn(credit(game, points), { secured: game.turn.secured + points, carry: 0, points: 0, owed: NONE });
  return tell(safe, { type: "secured", clause: "reward-secure", points });
}

// The clause by which a completed card banks by itself, if it does.
const thenClause = (rules) => (rules.turn.chain ? "then" : "chain");

const winOutright = (game, clause) => wonBy({ ...closeTurn(game, "win", 0), outright: true }, [game.player], clause);

function completeCard(game) {
  const { reward, penalty, then } = cardOf(game);
  if (reward.win) return winOutright(game, "reward-win");
  // [penalty-lead] The carry is noted before the reward can change it.
  const settled = incurPenalty(earnReward(game, reward), { card: game.turn.card, penalty, carry: game.turn.carry });
  const done = reward.secure ? securePoints(settled) : settled;
  if (then === "bank" || !game.rules.turn.chain) return bankTurn(done, "bank", thenClause(game.rules));
  return withTurn(done, { phase: "complete", completed: game.turn.completed + 1 });
}

// [retries]
function gainRetries(game, retries = 0) {
  if (retries === 0) return game;
  return tell(withTurn(game, { retries: game.turn.retries + retries }), { type: "gained", clause: "retries", retries });
}

const setAside = (game, clause) =>
  tell(withTurn(game, { phase: "aside" }), { type: "set_aside", clause, card: game.turn.card });

// [optional] To draw in place of a card's first roll is to decline that card.
const declineIfUnrolled = (game) => (game.turn.phase === "drawn" ? setAside(game, "optional") : game);

function startCard(game, id) {
  const carry = turnPoints(game);
  const drawn = tell(
    withTurn(game, { ...FRESH_CARD, phase: "drawn", card: id, draws: game.turn.draws + 1, carry }),
    { type: "drawn", clause: game.turn.draws === 0 ? "turn-start" : "carry", card: id, carry },
  );
  const { skip, retries } = cardOf(drawn);
  if (skip === "forfeit") return forfeitTurn(drawn, "skip");
  if (skip === "bank") return bankTurn(drawn, "skip", "skip");
  const ready = gainRetries(drawn, retries);
  return skip === "draw" ? setAside(ready, "skip-draw") : ready;
}

function drawCard(game, id) {
  const pile = pileToDrawFrom(game);
  const cleared = declineIfUnrolled(game);
  const ready = pile === game.pile ? cleared : tell(cleared, { type: "refilled", clause: "refill" });
  return startCard({ ...ready, pile: { ...pile, [id]: pile[id] - 1 } }, id);
}

function bust(game) {
  const busted = tell(game, { type: "bust", clause: "bust" });
  return cardOf(game).on_bust === "bank" ? bankTurn(busted, "bust", "bust-banks") : forfeitTurn(busted, "bust");
}

function useRetry(game) {
  const left = game.turn.retries - 1;
  return tell(withTurn(game, { phase: "retry", retries: left }), { type: "retried", clause: "retries", left });
}

const failRoll = (game) => (game.turn.retries > 0 ? useRetry(game) : bust(game));
const awaitKeep = (game, roll) => withTurn(game, { phase: "rolled", roll });

function rollToCollect(game, roll) {
  const offersKeep = choicesFrom(roll).some((choice) => !choiceRefusal(game, choice));
  return offersKeep ? awaitKeep(game, roll) : failRoll(game);
}

function rollDice(game, roll) {
  if (cardOf(game).collect) return rollToCollect(game, roll);
  const table = tableOfRoll(game);
  const show = (clause, dice) => tell(game, { type: "shown", clause, dice });
  const winning = diceThat("win", table, roll);
  if (winning) return winOutright(show("combination-win", winning), "combination-win");
  const busting = diceThat("bust", table, roll);
  if (busting) return failRoll(show("combination-bust", busting));
  return anyScore(table, roll) ? awaitKeep(game, roll) : failRoll(game);
}

// `number` counts the Tuttos under this card, with this one.
function makeTutto(game, number) {
  const card = cardOf(game);
  const completes = !card.endless && number === card.tuttos;
  const made = withTurn(game, { held: NONE, tuttos: number });
  const told = tell(made, { type: "tutto", clause: "tutto", number, completes });
  return completes ? completeCard(told) : told;
}

function keepDice(game, dice) {
  const { points, held, tuttos } = game.turn;
  const unconfirmed = needsConfirming(game, dice);
  const kept = withTurn(game, {
    phase: "kept", roll: NONE, held: rising([...held, ...dice]), points: points + keepPoints(game, dice),
    hasKept: true, unconfirmed,
  });
  const clause = cardOf(game).collect ? "collect" : "keep-some";
  const told = tell(kept, { type: "kept", clause, dice, at_risk: turnPoints(kept) });
  const warned = unconfirmed ? tell(told, { type: "unconfirmed", clause: "combination-confirm" }) : told;
  return diceLeft(warned) > 0 ? warned : makeTutto(warned, tuttos + 1);
}

function readCard(rules, id) {
  if (typeof id === "string" && Object.hasOwn(rules.cards, id)) return id;
  throw new RangeError(`the deck has no card ${JSON.stringify(id)}`);
}

// For each kind of event: what it brings, what may be wrong with that, and what it does.
const EVENTS = {
  draw: {
    read: (rules, event) => readCard(rules, event.card),
    refusal: (game, id) => (pileToDrawFrom(game)[id] > 0 ? null : "pile"),
    play: drawCard,
  },
  roll: {
    read: (rules, event) => readDice(rules, event.dice),
    refusal: (game, dice) => (dice.length === diceLeft(game) ? null : "dice"),
    play: rollDice,
  },
  keep: { read: (rules, event) => readDice(rules, event.dice), refusal: keepRefusal, play: keepDice },
  bank: { read: () => null, refusal: () => null, play: bankByChoice },
};

/**
 * Plays one event. A refused one gives back the same game [events].
 * @param {Game} game
 * @param {GameEvent} event
 * @returns {Result}
 * @throws {RangeError} For an unknown type, card or face: that is no event, so no clause refuses it.
 */
export function apply(game, event) {
  if (typeof event?.type !== "string" || !Object.hasOwn(EVENTS, event.type)) {
    throw new RangeError("an event's type must be draw, roll, keep or bank");
  }
  const { read, refusal, play } = EVENTS[event.type];
  const brought = read(game.rules, event);
  const clause = whyNot(game, event.type) ?? refusal(game, brought);
  return clause ? refuse(game, clause) : accept(play(game, brought));
}

// ---- Entering a whole turn ----
// Each part of it gives {game} to go on with, or the {clause} that forbids it.

const TURN_ENDS = ["bank", "bust", "skip", "win"];
const isBetweenTurns = (game) => game.turn.phase === "start";
const skipClause = (card) => (card.skip === "draw" ? "skip-draw" : "skip");

function readTurn(rules, turn) {
  if (!TURN_ENDS.includes(turn?.end)) throw new RangeError("a turn's end must be bank, bust, skip or win");
  if (!Array.isArray(turn.cards) || turn.cards.length === 0) {
    throw new RangeError("a turn's cards must be a list of one card or more");
  }
  for (const entry of turn.cards) {
    readCard(rules, entry?.card);
    if (!isWhole(entry.dice_points, 0, Number.MAX_SAFE_INTEGER)) {
      throw new RangeError("a card's dice_points must be a whole number, 0 or more");
    }
    if (typeof entry.complete !== "boolean") throw new RangeError("a card's complete must be true or false");
  }
  return turn;
}

// The clause by which a card has just ended the turn, with no choice made.
function endingClause({ rules, lastTurn }) {
  if (lastTurn.how === "bank") return thenClause(rules);
  return lastTurn.how === "win" ? "reward-win" : "skip";
}

function nextCardRefusal(game) {
  if (isBetweenTurns(game)) return endingClause(game);
  if (whyNot(game, "draw") === null) return null;
  return cardOf(game).endless ? "endless" : "bank-or-roll";
}

function enterCard(game, { card: id, dice_points: points, complete }, isLast) {
  const card = game.rules.cards[id];
  const drawn = startCard(declineIfUnrolled(game), id);
  const isUntouched = points === 0 && !complete;
  if (card.skip !== "none") return isUntouched ? { game: drawn } : { clause: skipClause(card) };
  if (points > 0 && !diceScoreUnder(card)) return { clause: card.collect ? "collect" : "dice-score" };
  // [optional] Another card can follow this one only if it was never rolled for.
  if (isUntouched && !isLast) return { game: drawn };
  // Where dice score, every keep adds something: no points means that nothing was kept.
  if (points === 0 && diceScoreUnder(card)) return complete ? { clause: "keep-some" } : { game: drawn };
  const kept = withTurn(drawn, { phase: "kept", points, hasKept: drawn.turn.hasKept || !isUntouched });
  if (!complete) return { game: kept };
  return card.endless ? { clause: "endless" } : { game: makeTutto(kept, card.tuttos) };
}

// [combination-win] How many dice are left is not told, so the roll may be of them all.
function mayWinByARoll(game) {
  const { acting } = tableFor(game.rules, [game.rules.dice.count, !game.turn.hasKept]);
  return whyNot(game, "roll") === null && !cardOf(game).collect && acting.some(({ then }) => then === "win");
}

function enterEnd(game, end) {
  if (isBetweenTurns(game)) return end === game.lastTurn.how ? { game } : { clause: endingClause(game) };
  if (game.turn.phase === "aside") return { clause: "skip-draw" };
  if (end === "skip") return { clause: "skip" };
  if (end === "win") return mayWinByARoll(game) ? { game: winOutright(game, "combination-win") } : { clause: "reward-win" };
  // [retries] They are not told, so a bust means that any that were gained had been used.
  const clause = whyNot(game, end === "bank" ? "bank" : "roll");
  return clause ? { clause } : { game: end === "bank" ? bankByChoice(game) : bust(game) };
}

function enterCards(game, [entry, ...later], end) {
  let entered = enterCard(game, entry, later.length === 0);
  for (const [index, next] of later.entries()) {
    const clause = entered.clause ?? nextCardRefusal(entered.game);
    if (clause) return { clause };
    entered = enterCard(entered.game, next, index === later.length - 1);
  }
  return entered.clause ? entered : enterEnd(entered.game, end);
}

/**
 * Enters a whole turn for the seat to move, as a score keeper would. A refused one gives back the
 * same game. The points are worked out from the cards, so `carry` and `points` are not read. The
 * pile is left alone, and nothing checks that dice could make exactly `dice_points`. So the
 * effects have nothing about a roll or a keep, no "refilled", and no "tutto" but one that completes a card.
 * @param {Game} game Between turns: one that is under way cannot be entered whole [turn-start].
 * @param {WholeTurn} turn
 * @returns {Result}
 * @throws {RangeError} For an unknown card or end, or a missing key: that is no turn.
 */
export function enterTurn(game, turn) {
  const { cards, end } = readTurn(game.rules, turn);
  const early = isBetweenTurns(game) ? whyNot(game, "draw") : "turn-start";
  const { game: after, clause } = early ? { clause: early } : enterCards(game, cards, end);
  return clause ? refuse(game, clause) : accept(after);
}
