// A score pad for a real box, as game/pad.py and game/corrections.py have it. Entries stand in for dice and for cards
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
const bankIfAllowed = (game, clause) => (clause ? refuse(game, clause) : accept(bankByChoice(game)));

// After dice that were not told.
function withAtRisk(game, points, then) {
  if (points < turnPoints(game)) return impossible(game, "too_low", turnPoints(game));
  return then(points > turnPoints(game) ? withTurn(game, { phase: "kept", points: points - game.turn.carry }) : game);
}

// `points` have the reward in them already. `then` gets the game once the card is complete.
function withCardComplete(game, points, then) {
  const card = cardOf(game);
  if (points === undefined) return then(makeTutto(game, card.tuttos));
  const least = leastOnceComplete(game);
  const isFixed = !game.rules.turn.chain || (card.reward.carry === "drop" && card.then === "bank");
  if (points < least) return impossible(game, "too_low", least);
  if (points > least && isFixed && !diceScoreUnder(card)) return impossible(game, "exactly", least);
  const carry = game.turn.carry + (diceScoreUnder(card) ? 0 : points - least);
  const paid = withReward(withTurn(game, { carry, points: points - carry }), { add: 0, carry: "keep", multiply: 1 });
  return then(makeTutto(paid, card.tuttos));
}

function enterTotal(game, points) {
  const card = cardOf(game);
  if (points === 0) return accept(bust(game));
  if (card.on_bust === "bank" && !card.may_bank) return withAtRisk(game, points, (rolled) => accept(bust(rolled)));
  return withAtRisk(game, points, (rolled) => bankIfAllowed(rolled, whyNot(rolled, "bank")));
}

// The page names a card only together with how it went, so a total never has to complete one.
function enterOnPad(game, { type, points }) {
  if (game.player === null) return refuse(game, "game-over");
  if (type === "total" && game.turn.phase === "complete" && points === turnPoints(game)) {
    return bankIfAllowed(game, whyNot(game, "bank"));
  }
  const needsCard = ["start", "aside", "complete"].includes(game.turn.phase);
  const unnamed = { ...FRESH_CARD, phase: "drawn", card: UNNAMED, draws: game.turn.draws + 1, carry: turnPoints(game) };
  const drawn = needsCard ? withTurn({ ...game, pile: UNCOUNTED }, unnamed) : game;
  return type === "made" ? withCardComplete(drawn, points, accept) : enterTotal(drawn, type === "bust" ? 0 : points);
}

// The latest turns are ended once more, from the first whose player has the target.
function judgedAnew(game) {
  const { target, ending } = game.rules.game;
  const [seats, mover] = [seatsOf(game.scores), game.lastTurn.player];
  const latest = [...(["at_once", "last_turns"].includes(ending) ? seats.slice(mover + 1) : []), ...seats.slice(0, mover + 1)];
  const first = latest.find((seat) => game.scores[seat] >= target) ?? mover;
  const open = { ...game, player: first, winners: [], seatsIn: seats, stillToPlay: null, tieBreak: null };
  return latest.slice(latest.indexOf(first)).reduce((sofar) => (sofar.player === null ? sofar : passOn(sofar)), open);
}

const isDeciding = (game) => game.tieBreak === "deciding-round-play";
const isTargetReached = (game) => game.scores.some((score) => score >= game.rules.game.target);
const isAfterTie = (game) =>
  game.player === game.seatsIn[0] &&
  (game.stillToPlay ? game.stillToPlay.length === game.seatsIn.length - 1 : isTargetReached(game));

// Penalties stay as they were paid, and the ending follows the new score. `played` is the game during the last turn.
function correctScore(game, { seat, score }, played) {
  const { target, negative_scores: mayBeNegative } = game.rules.game;
  if (!isBetweenTurns(game)) return impossible(game, "mid_turn");
  if (score < 0 && !mayBeNegative) return impossible(game, "negative");
  const opened = withSeat(game.opened, seat, game.opened[seat] || score > 0);
  const corrected = { ...game, scores: withSeat(game.scores, seat, score), opened };
  if (!played || game.outright) return accept(corrected);
  const [had, has] = [game.scores[seat] >= target, score >= target];
  const isEnding = game.stillToPlay !== null || game.player === null;
  if (!isDeciding(played) && (had ? !has : has && !isEnding)) return accept(judgedAnew(corrected));
  if (game.player !== null && !isAfterTie(game)) return accept(corrected);
  return accept(decide({ ...corrected, winners: [], seatsIn: played.seatsIn, tieBreak: played.tieBreak }));
}

function resultOf(game, move, played) {
  if (move.type === "shuffle") return accept({ ...game, pile: wholeDeck(game.rules) });
  if (move.type === "correct") return correctScore(game, move, played);
  if (["total", "bust", "made"].includes(move.type)) return enterOnPad(game, move);
  const result = apply(game, move);
  if (game.pile !== UNCOUNTED) return result;
  const effects = result.effects.filter(({ type }) => type !== "refilled");
  return { ...result, game: { ...result.game, pile: UNCOUNTED }, effects };
}

const isInATurn = (move) => !["shuffle", "correct"].includes(move.type);

// The engine's result of an event or an entry, with the `move` and the game `before` it. `steps` are those so far.
function nextStep(before, move, steps) {
  const result = resultOf(before, move, steps.findLast((step) => isInATurn(step.move))?.before);
  return { ...result, move, before, game: result.accepted ? { ...result.game, rules: before.rules } : before };
}
