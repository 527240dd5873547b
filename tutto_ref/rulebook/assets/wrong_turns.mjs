// Whether a corrected score changes nothing else, as table/wrong_turns.py has it and explains it.
// A history is `{ start, steps }`. A step may have an `extra`: points that it brings beyond those that were entered.

const START = -1; // in place of a step: the score that the player started with

const endOf = ({ start, steps }) => steps.at(-1)?.game ?? start;
const upTo = ({ start, steps }, at) => ({ start, steps: steps.slice(0, at) });
const everyPlace = ({ steps }) => [START, ...steps.keys()];
const effectsOf = ({ effects }, ...types) => effects.filter(({ type }) => types.includes(type));
const credited = (step) => effectsOf(step, "banked", "secured").reduce((sum, { points }) => sum + points, 0);
const isScoredBy = (step, seat) => step.before.player === seat && effectsOf(step, "banked", "secured", "lost").length > 0;
const changeBy = ({ before, game, move }) => game.scores[move.seat] - before.scores[move.seat];
const withMore = (game, seat, points) => withScore(game, { seat, score: game.scores[seat] + points });
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function isHarmless(history, { seat, score }) {
  const change = score - endOf(history).scores[seat];
  return !change || [history, withCorrectionsMovedBack(history)].every((each) => keepsItsCourse(each, seat, change));
}

function keepsItsCourse(history, seat, change) {
  const { turn, game } = TABLE_RULES;
  const places = placesFor(history, seat, change);
  const hasPlayed = history.steps.some((step) => isScoredBy(step, seat));
  if (!places.length && hasPlayed && (turn.opening || turn.bust_penalty?.points)) return false;
  if (!places.length && history.start.scores[seat] + change >= game.target) return false;
  for (const at of places.length ? places : [START]) {
    if (goesOtherwise(history, playedAgain(history, seat, { [at]: change }), seat, at)) return false;
  }
  for (const at of everyPlace(history)) {
    for (const extra of extrasWithOtherPenalties(history, seat, at, change)) {
      const other = playedAgain(history, seat, { [at]: extra });
      const gained = endOf(other).scores[seat] - endOf(upTo(history, other.steps.length)).scores[seat];
      if (gained === change && goesOtherwise(history, other, seat, at)) return false;
    }
  }
  return true;
}

const placesFor = (history, seat, extra) => everyPlace(history).filter((at) => couldBring(history, seat, at, extra));

function couldBring({ start, steps }, seat, at, extra) {
  const { turn, game } = TABLE_RULES;
  if (at === START) return start.scores[seat] > 0 && isWhole(start.scores[seat] + extra, 0, game.target - 1);
  if (!isScoredBy(steps[at], seat)) return false;
  const entered = credited(steps[at]);
  const least = Math.max(turn.min_bank, mustOpen(steps[at].before) ? turn.opening : 0);
  const bankedByItself = entered > 0 && entered < least;
  return entered + extra === 0 || entered + extra >= (bankedByItself ? 0 : least);
}

function extrasWithOtherPenalties(history, seat, at, change) {
  if (at !== START && !isScoredBy(history.steps[at], seat)) return [];
  const forBusts = TABLE_RULES.turn.bust_penalty?.points ?? 0;
  const payable = new Set([0]);
  const mayPay = (points) => [...payable].forEach((each) => payable.add(each + points));
  let paid = 0;
  for (const { before, effects } of history.steps.slice(Math.max(at, 0))) {
    for (const effect of effects) {
      if (effect.type === "paid" && effect.seat === seat) paid += effect.points;
      if (effect.type === "charged" && before.player !== seat) mayPay(TABLE_RULES.cards[effect.card].penalty.points);
      if (effect.type === "lost" && before.player === seat) mayPay(forBusts);
    }
  }
  const extras = [...payable].map((each) => change - paid + each);
  if (at !== START && forBusts) extras.push(-credited(history.steps[at]));
  return extras.filter((extra) => extra && extra !== change && couldBring(history, seat, at, extra));
}

function goesOtherwise(history, other, seat, wrongAt) {
  const { turn, game } = TABLE_RULES;
  if (!isSame(other.steps.map(courseOf), history.steps.map(courseOf))) return true;
  const later = other.steps.slice(wrongAt + 1).flatMap((step) => effectsOf(step, "paid"));
  if (later.some((each) => each.seat === seat && each.score === 0) && !game.negative_scores) return true;
  const end = endOf(other);
  const corrected = withScore(endOf(history), { seat, score: end.scores[seat] });
  if (turn.opening && turn.opening_once && !isSame(end.opened, corrected.opened)) return true;
  return !isSame(end.busts, corrected.busts);
}

const roundOf = ({ player, seatsIn, stillToPlay, tieBreak }) => ({ player, seatsIn, stillToPlay, tieBreak });

function courseOf(step) {
  const { before, game, move } = step;
  if (move.type === "correct") return null;
  const losses = before.scores.map((score, seat) => score - game.scores[seat] + (seat === before.player ? credited(step) : 0));
  return { losses, tied: effectsOf(step, "tied")[0]?.seats, ...roundOf(game) };
}

function withCorrectionsMovedBack(entered) {
  const course = entered.steps.map(courseOf);
  let history = entered;
  for (const [at, step] of entered.steps.entries()) {
    if (step.move.type !== "correct") continue;
    const [first = START] = placesFor(upTo(history, at), step.move.seat, changeBy(step));
    const moved = playedAgain(history, step.move.seat, { [first]: changeBy(step), [at]: -changeBy(step) });
    if (isSame(moved.steps.map(courseOf), course)) history = moved;
  }
  return history;
}

function playedAgain(history, seat, extras) {
  const again = { start: withMore(history.start, seat, extras[START] ?? 0), steps: [] };
  let turnStart = again.start;
  for (const [at, step] of history.steps.entries()) {
    const [before, more] = [endOf(again), extras[at] ?? 0];
    if (before.player !== step.before.player) break;
    if (isBetweenTurns(before)) turnStart = before;
    const next = step.move.type === "correct" ? correctedAgain(before, step, more) : movedAgain(before, step, more, turnStart);
    if (!next.accepted) break;
    again.steps.push(next);
  }
  return again;
}

function correctedAgain(before, step, more) {
  const corrected = withMore(before, step.move.seat, changeBy(step) + more);
  return { ...step, before, effects: [], game: { ...corrected, ...roundOf(step.game), winners: step.game.winners } };
}

function movedAgain(before, { move, extra = 0 }, more, turnStart) {
  const step = { ...nextStep(before, move), extra: extra + more };
  return step.accepted && step.extra ? { ...step, ...withItsExtra(step, turnStart) } : step;
}

function withItsExtra(step, turnStart) {
  const { before, game, extra } = step;
  const [seat, points] = [before.player, credited(step) + extra];
  if (!isBetweenTurns(game) && points) return { game: withMore(game, seat, extra), effects: [{ type: "secured", points }] };
  if (effectsOf(step, "lost").length) return accept(bankByChoice(withTurn({ ...before, pile: game.pile }, { carry: 0, points })));
  const scores = withSeat((points ? game : turnStart).scores, seat, before.scores[seat]);
  const undecided = { ...before, scores, pile: game.pile, turn: { ...FRESH_TURN, points } };
  return accept(points ? bankByChoice(undecided) : forfeitTurn(undecided, "bust"));
}
