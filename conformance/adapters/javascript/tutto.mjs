// A Tutto engine for ruleset format 1, written from spec/ alone. It has no imports, so it runs in a
// browser too. It neither shuffles nor rolls: cards and dice come in as events. Ids in [brackets]
// are clauses of spec/clauses.yaml.

/**
 * @typedef {object} Rules The wire form, as set_rules carries it. Do not change it once it has been
 *   used: scoring is cached by its identity.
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
 * @property {"start" | "drawn" | "rolled" | "kept" | "complete"} phase What happened last.
 * @property {?string} card The id of the card being played.
 * @property {number} draws Cards drawn in this turn.
 * @property {number} carry Points brought from earlier cards.
 * @property {number} points This card's points.
 * @property {number[]} roll The roll that waits for its keep.
 * @property {number[]} held Dice kept since this card was drawn, or since its last Tutto.
 * @property {number} tuttos Tuttos made under this card.
 * @property {{penalty: object, carry: number}[]} owed Penalties that wait for the turn to bank.
 *
 * @typedef {object} Game Plain data, which the engine never changes in place.
 * @property {Rules} rules
 * @property {number[]} scores The score sheet.
 * @property {?number} player The seat to move, or null once the game is over.
 * @property {number[]} winners
 * @property {boolean} outright Whether a card won the game.
 * @property {Object<string, number>} pile Copies left, by card id.
 * @property {number[]} seatsIn Every seat, until a deciding round puts some out.
 * @property {?number[]} stillToPlay The seats that follow this one before the game is decided, or
 *   null while no decision is due.
 * @property {Turn} turn
 * @property {?{player: number, how: "bank" | "bust" | "skip" | "win", banked: number}} lastTurn
 *   How the previous turn ended, since a turn that ends by itself leaves no other trace.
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

const listOf = (check, most) => (value, path) =>
  Array.isArray(value) && isWhole(value.length, 1, most)
    ? value.flatMap((item, index) => check(item, `${path}.${index}`))
    : [`${path} must be a list of 1 to ${most} items`];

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
const MOST = { dice: 10, faces: 12, players: 100, copies: 1000, tuttos: 100, multiply: 100, points: 1e9 };

const checkFlag = oneOf(true, false);
const checkText = (value, path) => unless(typeof value === "string", `${path} must be a text`);
const checkTexts = tableOf(checkText);
const checkFaces = listOf(wholeNumber(1, MOST.faces), MOST.dice);
const checkAmount = wholeNumber(0, MOST.points);
const checkWorth = wholeNumber(1, MOST.points);

const checkCombination = recordOf({}, {
  dice: checkFaces,
  alike: listOf(wholeNumber(1, MOST.dice), MOST.dice),
  points: checkWorth,
  points_by_face: tableOf(checkWorth, (key) => /^[1-9]\d*$/.test(key) && Number(key) <= MOST.faces),
});

const checkCard = recordOf({
  name: checkTexts,
  count: wholeNumber(0, MOST.copies),
  skip: oneOf("none", "forfeit", "bank"),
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
  collect: recordOf({ faces: checkFaces, order: oneOf("any", "from_an_end") }),
});

const checkForm = recordOf({
  format: oneOf(1),
  name: checkTexts,
  players: recordOf({ min: wholeNumber(1, MOST.players), max: wholeNumber(1, MOST.players) }),
  dice: recordOf({ count: wholeNumber(1, MOST.dice), faces: wholeNumber(2, MOST.faces) }),
  scoring: tableOf(checkCombination),
  cards: tableOf(checkCard),
  turn: recordOf({ chain: checkFlag, min_bank: checkAmount, opening: checkAmount, bank_after_draw: checkFlag }),
  game: recordOf({
    target: checkWorth,
    ending: oneOf("finish_round", "check_at_round_end", "at_once", "last_turns"),
    tie: oneOf("playoff", "shared", "play_on"),
    negative_scores: checkFlag,
  }),
}, {
  description: checkTexts,
  $schema: checkText,
});

// Keys that are each well formed, but that the clauses give no meaning together.
function contradictions({ players, dice, scoring, cards }) {
  return [
    ...unless(players.min <= players.max, "rules.players.min must not be above rules.players.max"),
    ...Object.entries(scoring).flatMap(([id, { dice: exact, alike, points, points_by_face: byFace }]) => [
      ...unless(!exact !== !alike, `rules.scoring.${id} must have either dice or alike`),
      ...unless(!points !== !byFace, `rules.scoring.${id} must have either points or points_by_face`),
      ...unless(!byFace || alike?.length === 1, `rules.scoring.${id}.points_by_face needs alike with one group`),
    ]),
    ...unless(Object.values(cards).some((card) => card.count > 0), "rules.cards must hold a card to draw"),
    ...Object.entries(cards).flatMap(([id, { collect }]) =>
      unless(!collect || collect.faces.length === dice.count,
        `rules.cards.${id}.collect.faces must list one face for each die`)),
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

// Each different choice of one die or more, once: equal dice are not told apart.
function choicesFrom(dice) {
  const extend = (choices, group) =>
    choices.concat(...group.map((_, i) => choices.map((choice) => choice.concat(group.slice(i)))));
  return groupsOf(dice).reduce(extend, [[]]).slice(1);
}

// ---- Scoring ----
// Every combination is worth at least 1, so 0 can stand for "these dice do not score".

// Remembers a function of rules and dice, for as long as the rules live.
function cachedByDice(compute) {
  const caches = new WeakMap();
  return (rules, dice) => {
    if (!caches.has(rules)) caches.set(rules, new Map());
    const cache = caches.get(rules);
    const key = String.fromCharCode(...dice);
    if (!cache.has(key)) cache.set(key, compute(rules, dice));
    return cache.get(key);
  };
}

// What exactly these dice are worth as one combination [combination-dice, combination-alike].
const combinationPoints = cachedByDice((rules, dice) => {
  const sizes = rising(groupsOf(dice).map((group) => group.length));
  const worths = Object.values(rules.scoring)
    .filter((each) => (each.alike ? sameDice(rising(each.alike), sizes) : sameDice(rising(each.dice), dice)))
    .map((each) => each.points ?? each.points_by_face[dice[0]] ?? 0);
  return Math.max(0, ...worths);
});

// [best-split] The lowest die must be in some combination, so only those that hold it are tried.
const bestSplit = cachedByDice((rules, dice) => {
  const worths = choicesFrom(dice)
    .filter((part) => part[0] === dice[0] && combinationPoints(rules, part) > 0)
    .map((part) => {
      const rest = withoutDice(dice, part);
      if (rest.length === 0) return combinationPoints(rules, part);
      const restPoints = bestSplit(rules, rest);
      return restPoints > 0 ? combinationPoints(rules, part) + restPoints : 0;
    });
  return Math.max(0, ...worths);
});

const bestFirst = (a, b) => b.points - a.points || b.dice.length - a.dice.length;

/**
 * The legal keeps of any dice by the scoring table, whatever the card.
 * @param {Rules} rules
 * @param {number[]} dice
 * @returns {Keep[]} Most points first, then most dice; none for a bust.
 * @throws {RangeError} If the game has no such dice.
 */
export function scoringKeeps(rules, dice) {
  return choicesFrom(readRoll(rules, dice))
    .map((keep) => ({ dice: keep, points: bestSplit(rules, keep) }))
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
 * What exactly these dice are worth, kept from one roll, by the scoring table.
 * @param {Rules} rules
 * @param {number[]} dice
 * @returns {?number} Their best split, or null if they may not be kept.
 * @throws {RangeError} If the game has no such dice.
 */
export function scoreKeep(rules, dice) {
  return bestSplit(rules, readRoll(rules, dice)) || null;
}

// ---- Looking at a game ----

const FRESH_CARD = { points: 0, roll: Object.freeze([]), held: Object.freeze([]), tuttos: 0 };
const FRESH_TURN = Object.freeze({
  phase: "start", card: null, draws: 0, carry: 0, owed: Object.freeze([]), ...FRESH_CARD,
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
    player: 0,
    winners: [],
    outright: false,
    pile: wholeDeck(rules),
    seatsIn: seatsOf(scores),
    stillToPlay: null,
    turn: FRESH_TURN,
    lastTurn: null,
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

// The clause that forbids keeping these rolled dice under `keep: any`, or null.
function choiceRefusal(game, dice) {
  const { collect } = cardOf(game);
  if (!collect) return bestSplit(game.rules, dice) > 0 ? null : "keep-scoring";
  const held = [...game.turn.held, ...dice];
  if (!hasDice(collect.faces, held)) return "collect";
  if (collect.order === "any") return null;
  const ends = [collect.faces.slice(0, held.length), collect.faces.slice(-held.length)];
  return ends.some((end) => hasDice(end, held)) ? null : "collect-order";
}

const diceScoreUnder = (card) => card.dice_score && !card.collect;
const keepPoints = (game, dice) => (diceScoreUnder(cardOf(game)) ? bestSplit(game.rules, dice) : 0);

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

function amountRefusal(game) {
  const { min_bank: least, opening } = game.rules.turn;
  if (turnPoints(game) < least) return "min-bank";
  return game.scores[game.player] <= 0 && turnPoints(game) < opening ? "opening" : null;
}

function refusalAfterDraw(game, type) {
  if (type === "roll") return null;
  if (game.turn.draws === 1) return "turn-start";
  const mayBank = type === "bank" && game.rules.turn.bank_after_draw && cardOf(game).may_bank;
  return mayBank ? amountRefusal(game) : "bank-before-draw";
}

function refusalAfterKeep(game, type) {
  if (type === "roll") return null;
  if (type === "keep") return "keep-after-roll";
  if (type === "bank") return cardOf(game).may_bank ? amountRefusal(game) : "may-bank";
  // Nothing is held only if that keep was a Tutto, and then the card says why there is no draw.
  if (game.turn.held.length > 0) return "bank-or-roll";
  return cardOf(game).endless ? "endless" : "tuttos";
}

function refusalAfterCompletion(game, type) {
  if (type === "draw") return null;
  if (type === "keep") return "keep-after-roll";
  if (cardOf(game).then === "draw") return "then";
  return type === "bank" ? amountRefusal(game) : "tutto";
}

const REFUSAL_BY_PHASE = {
  start: (game, type) => (type === "draw" ? null : "turn-start"),
  drawn: refusalAfterDraw,
  rolled: (game, type) => (type === "keep" ? null : "keep-after-roll"),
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

// ---- The ending ----

function onTop(seats, standings) {
  const top = Math.max(...seats.map((seat) => standings[seat]));
  return seats.filter((seat) => standings[seat] === top);
}

const wonBy = (game, winners) => ({ ...game, player: null, winners, stillToPlay: null });
const playOut = (game, [player, ...stillToPlay]) => ({ ...game, player, stillToPlay });

function decide(game) {
  const { tie, ending } = game.rules.game;
  const leaders = onTop(game.seatsIn, game.scores);
  if (leaders.length === 1 || tie === "shared") return wonBy(game, leaders);
  if (tie === "playoff") return playOut({ ...game, seatsIn: leaders }, leaders);
  // [tie-play-on] This ending looks at the target again, so the next round is an ordinary one.
  return ending === "check_at_round_end" ? { ...game, player: 0 } : playOut(game, game.seatsIn);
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
  return seats.length > 0 ? playOut(game, seats) : decide(game);
}

// ---- Penalties and the end of a turn ----

function payers({ scores, player, seatsIn }, { penalty, carry }) {
  const others = (seats) => seats.filter((seat) => seat !== player);
  if (penalty.who === "others") return others(seatsIn);
  const extra = penalty.lead === "with_carry" ? carry : 0;
  const leaders = onTop(seatsIn, scores.map((score, seat) => (seat === player ? score + extra : score)));
  return penalty.who === "leaders_if_behind" && leaders.includes(player) ? [] : others(leaders);
}

function payPenalty(game, debt) {
  const seats = payers(game, debt);
  const floor = game.rules.game.negative_scores ? -Infinity : 0;
  const pay = (score, seat) => (seats.includes(seat) ? Math.max(floor, score - debt.penalty.points) : score);
  return { ...game, scores: game.scores.map(pay) };
}

const closeTurn = (game, how, banked) =>
  ({ ...game, turn: FRESH_TURN, lastTurn: { player: game.player, how, banked } });
const forfeitTurn = (game, how) => passOn(closeTurn(game, how, 0));

function bankTurn(game, how) {
  // [penalty-when] The roller is credited last, so this turn's points do not decide who leads.
  const paid = game.turn.owed.reduce(payPenalty, game);
  const banked = turnPoints(game);
  const scores = paid.scores.map((score, seat) => (seat === game.player ? score + banked : score));
  return passOn(closeTurn({ ...paid, scores }, how, banked));
}

// `skip` and `on_bust` share the values forfeit and bank.
const endTurn = (game, fate, how) => (fate === "bank" ? bankTurn(game, how) : forfeitTurn(game, how));

// ---- Playing ----

const withTurn = (game, changes) => ({ ...game, turn: { ...game.turn, ...changes } });

// [reward-add, reward-carry, reward-multiply]
function earnReward(game, reward) {
  const carry = reward.carry === "keep" ? game.turn.carry : 0;
  return withTurn(game, {
    points: (game.turn.points + reward.add) * reward.multiply,
    carry: reward.of === "turn" ? carry * reward.multiply : carry,
  });
}

function completeCard(game) {
  const { reward, penalty, then } = cardOf(game);
  if (reward.win) return wonBy({ ...closeTurn(game, "win", 0), outright: true }, [game.player]);
  // [penalty-lead] The carry is noted before the reward can change it.
  const debt = { penalty, carry: game.turn.carry };
  const rewarded = earnReward(game, reward);
  const settled = penalty.when === "bank"
    ? withTurn(rewarded, { owed: [...game.turn.owed, debt] })
    : payPenalty(rewarded, debt);
  const banksByItself = then === "bank" || !game.rules.turn.chain;
  return banksByItself ? bankTurn(settled, "bank") : withTurn(settled, { phase: "complete" });
}

function startCard(game, id) {
  const drawn = withTurn(game, {
    ...FRESH_CARD, phase: "drawn", card: id, draws: game.turn.draws + 1, carry: turnPoints(game),
  });
  const { skip } = cardOf(drawn);
  return skip === "none" ? drawn : endTurn(drawn, skip, "skip");
}

function drawCard(game, id) {
  const pile = pileToDrawFrom(game);
  return startCard({ ...game, pile: { ...pile, [id]: pile[id] - 1 } }, id);
}

const bust = (game) => endTurn(game, cardOf(game).on_bust, "bust");

function rollDice(game, dice) {
  const rolled = withTurn(game, { phase: "rolled", roll: dice });
  const isBust = choicesFrom(dice).every((choice) => choiceRefusal(rolled, choice));
  return isBust ? bust(rolled) : rolled;
}

function keepDice(game, dice) {
  const { points, held, tuttos } = game.turn;
  const kept = withTurn(game, {
    phase: "kept", roll: [], held: rising([...held, ...dice]), points: points + keepPoints(game, dice),
  });
  if (diceLeft(kept) > 0) return kept;
  const tutto = withTurn(kept, { held: [], tuttos: tuttos + 1 });
  const card = cardOf(game);
  return !card.endless && tutto.turn.tuttos === card.tuttos ? completeCard(tutto) : tutto;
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
  bank: { read: () => null, refusal: () => null, play: (game) => bankTurn(game, "bank") },
};

/**
 * Plays one event. A refused one gives back the same game [events].
 * @param {Game} game
 * @param {GameEvent} event
 * @returns {{accepted: boolean, game: Game, clause: ?string}} `clause` is the id of the clause that
 *   forbids the event, or null if it was accepted.
 * @throws {RangeError} For an unknown type, card or face: that is no event, so no clause refuses it.
 */
export function apply(game, event) {
  if (typeof event?.type !== "string" || !Object.hasOwn(EVENTS, event.type)) {
    throw new RangeError("an event's type must be draw, roll, keep or bank");
  }
  const { read, refusal, play } = EVENTS[event.type];
  const brought = read(game.rules, event);
  const clause = whyNot(game, event.type) ?? refusal(game, brought);
  return clause ? { accepted: false, game, clause } : { accepted: true, game: play(game, brought), clause: null };
}

// ---- Entering a whole turn ----
// Each part of it gives {game} to go on with, or the {clause} that forbids it.

const TURN_ENDS = ["bank", "bust", "skip", "win"];
const isBetweenTurns = (game) => game.turn.phase === "start";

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
  if (lastTurn.how === "bank") return rules.turn.chain ? "then" : "chain";
  return lastTurn.how === "win" ? "reward-win" : "skip";
}

function nextCardRefusal(game) {
  if (isBetweenTurns(game)) return endingClause(game);
  if (game.turn.phase === "complete") return null;
  return cardOf(game).endless ? "endless" : "bank-or-roll";
}

function enterCard(game, { card: id, dice_points: points, complete }) {
  const card = game.rules.cards[id];
  const drawn = startCard(game, id);
  if (card.skip !== "none") return complete || points > 0 ? { clause: "skip" } : { game: drawn };
  if (points > 0 && !diceScoreUnder(card)) return { clause: card.collect ? "collect" : "dice-score" };
  // Where dice score, every keep adds something: no points means that nothing was kept.
  if (points === 0 && diceScoreUnder(card)) return complete ? { clause: "keep-some" } : { game: drawn };
  const kept = withTurn(drawn, { phase: "kept", points });
  if (!complete) return { game: kept };
  return card.endless ? { clause: "endless" } : { game: completeCard(kept) };
}

function enterEnd(game, end) {
  if (isBetweenTurns(game)) return end === game.lastTurn.how ? { game } : { clause: endingClause(game) };
  if (end === "skip") return { clause: "skip" };
  if (end === "win") return { clause: "reward-win" };
  const clause = whyNot(game, end === "bank" ? "bank" : "roll");
  return clause ? { clause } : { game: end === "bank" ? bankTurn(game, "bank") : bust(game) };
}

function enterCards(game, [entry, ...later], end) {
  let entered = enterCard(game, entry);
  for (const next of later) {
    const clause = entered.clause ?? nextCardRefusal(entered.game);
    if (clause) return { clause };
    entered = enterCard(entered.game, next);
  }
  return entered.clause ? entered : enterEnd(entered.game, end);
}

/**
 * Enters a whole turn for the seat to move, as a score keeper would. A refused one gives back the
 * same game. The points are worked out from the cards, so `carry` and `points` are not read. The
 * pile is left alone, and nothing checks that dice could make exactly `dice_points`.
 * @param {Game} game Between turns: one that is under way cannot be entered whole [turn-start].
 * @param {WholeTurn} turn
 * @returns {{accepted: boolean, game: Game, clause: ?string}} `clause` is the id of the clause that
 *   forbids the turn, or null if it was accepted.
 * @throws {RangeError} For an unknown card or end, or a missing key: that is no turn.
 */
export function enterTurn(game, turn) {
  const { cards, end } = readTurn(game.rules, turn);
  const early = isBetweenTurns(game) ? whyNot(game, "draw") : "turn-start";
  const { game: after, clause } = early ? { clause: early } : enterCards(game, cards, end);
  return clause ? { accepted: false, game, clause } : { accepted: true, game: after, clause: null };
}
