// A score pad for a real box, as table/pad.py and table/corrections.py have it. Entries stand in for dice and for cards
// that nobody names; the engine does the rest.

const UNNAMED = "";
const UNCOUNTED = Object.freeze({}); // the pile, once a card has been drawn from it unseen
const TABLE_RULES = { ...page.rules, cards: { ...page.rules.cards, [UNNAMED]: page.ordinary } };

// An entry that no play can lead to. The reason is that of a sentence under `pad`.
const impossible = (game, reason, points = 0) => ({ ...refuse(game, null), reason, points });

const withCard = (game, changes) => ({
  ...game,
  rules: { ...game.rules, cards: { ...game.rules.cards, [game.turn.card]: { ...cardOf(game), ...changes } } },
});
const withReward = (game, changes) => withCard(game, { reward: { ...cardOf(game).reward, ...changes } });
const leastOnceComplete = (game) => turnPoints(earnReward(game, cardOf(game).reward));

// `points` have the reward in them already.
function enterMade(game, points) {
  const card = cardOf(game);
  if (points === undefined) return accept(makeTutto(game, card.tuttos));
  const least = leastOnceComplete(game);
  const isFixed = !game.rules.turn.chain || (card.reward.carry === "drop" && card.then === "bank");
  if (points < least) return impossible(game, "too_low", least);
  if (points > least && isFixed && !diceScoreUnder(card)) return impossible(game, "exactly", least);
  const carry = game.turn.carry + (diceScoreUnder(card) ? 0 : points - least);
  const paid = withReward(withTurn(game, { carry, points: points - carry }), { add: 0, carry: "keep", multiply: 1 });
  return accept(makeTutto(paid, card.tuttos));
}

// The page names a card only together with how it went, so a total never has to complete one.
function enterOnPad(game, { type, points }) {
  if (game.player === null) return refuse(game, "game-over");
  const addsNothing = type === "total" && points === turnPoints(game);
  const banksAfterADraw = game.rules.turn.bank_after_draw && whyNot(game, "bank");
  if (game.turn.phase === "complete" && addsNothing && !banksAfterADraw) return apply(game, { type: "bank" });
  const needsCard = ["start", "aside", "complete"].includes(game.turn.phase);
  const unnamed = { ...FRESH_CARD, phase: "drawn", card: UNNAMED, draws: game.turn.draws + 1, carry: turnPoints(game) };
  const drawn = needsCard ? withTurn({ ...game, pile: UNCOUNTED }, unnamed) : game;
  if (type === "made") return enterMade(withTurn(drawn, { hasKept: true }), points);
  if (type === "win") return mayWinByARoll(drawn) ? accept(winOutright(drawn, "combination-win")) : impossible(game, "no_win");
  if (!points) return accept(bust(drawn));
  if (points < turnPoints(drawn)) return impossible(game, "too_low", turnPoints(drawn));
  const rolled = points > turnPoints(drawn) ? withTurn(drawn, { phase: "kept", points: points - drawn.turn.carry }) : drawn;
  return type === "bust" ? accept(bust(rolled)) : apply(rolled, { type: "bank" });
}

// The latest turns are ended once more, from the first whose player has the target.
function judgedAnew(game) {
  const { target, ending } = game.rules.game;
  const [seats, mover] = [seatsOf(game.scores), game.lastTurn?.player ?? game.scores.length - 1];
  const latest = [...(["at_once", "last_turns"].includes(ending) ? seats.slice(mover + 1) : []), ...seats.slice(0, mover + 1)];
  const first = latest.find((seat) => game.scores[seat] >= target) ?? mover;
  const open = { ...game, player: first, winners: [], seatsIn: seats, stillToPlay: null, tieBreak: null };
  if (ending === "at_once" && game.scores[first] >= target) return wonBy(open, [first], ENDING_CLAUSES[ending]);
  return latest.slice(latest.indexOf(first)).reduce((sofar) => (sofar.player === null ? sofar : passOn(sofar)), open);
}

const isDeciding = (game) => game.tieBreak === "deciding-round-play";
const isTargetReached = (game) => game.scores.some((score) => score >= game.rules.game.target);
const isAfterTie = (game) =>
  game.player === game.seatsIn[0] &&
  (game.stillToPlay ? game.stillToPlay.length === game.seatsIn.length - 1 : isTargetReached(game));

// A seat that has had its deciding turn is taken to correct that turn.
const undoesTheTie = ({ seatsIn, player }, { scores }, seat) =>
  seatsIn.includes(seat) ? seat > player : seatsIn.some((each) => scores[seat] >= scores[each]);

function withScore(game, { seat, score }) {
  const opened = withSeat(game.opened, seat, game.opened[seat] || score > 0);
  return { ...game, scores: withSeat(game.scores, seat, score), opened };
}

// Penalties stay as they were paid, and the ending follows the new score. `played` is the game during the last turn.
function correctScore(game, { seat, score }, played = game) {
  const { target, ending, negative_scores: mayBeNegative } = game.rules.game;
  if (!isBetweenTurns(game)) return impossible(game, "mid_turn");
  if (score < 0 && !mayBeNegative) return impossible(game, "negative");
  const corrected = withScore(game, { seat, score });
  if (game.outright) return accept(corrected);
  if (isDeciding(played) && undoesTheTie(played, corrected, seat)) return impossible(game, "which_turn");
  const [had, has] = [game.scores[seat] >= target, score >= target];
  const isEnding = game.stillToPlay !== null || game.player === null;
  const crosses = had ? !has : has && !isEnding;
  if (ending === "at_once" || (crosses && !isDeciding(played))) return accept(judgedAnew(corrected));
  if (game.player !== null && !isAfterTie(game)) return accept(corrected);
  return accept(decide({ ...corrected, winners: [], seatsIn: played.seatsIn, tieBreak: played.tieBreak }));
}

function resultOf(game, move, played) {
  if (move.type === "shuffle") return accept({ ...game, pile: wholeDeck(game.rules) });
  if (move.type === "correct") return correctScore(game, move, played);
  if (["total", "bust", "made", "win"].includes(move.type)) return enterOnPad(game, move);
  const result = apply(game, move);
  if (game.pile !== UNCOUNTED) return result;
  const effects = result.effects.filter(({ type }) => type !== "refilled");
  return { ...result, game: { ...result.game, pile: UNCOUNTED }, effects };
}

const isInATurn = (move) => !["shuffle", "correct"].includes(move.type);

// The engine's result of an event or an entry, with the `move` and the game `before` it. `steps` are those so far.
function nextStep(before, move, steps = []) {
  const result = resultOf(before, move, steps.findLast((step) => isInATurn(step.move))?.before);
  return { ...result, move, before, game: result.accepted ? { ...result.game, rules: before.rules } : before };
}
