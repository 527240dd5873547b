// Shows a match. Nothing above the buttons changes its size, so they stay where the fingers are.

const withMinus = (number) => figure(number).replace("-", "−");

function showStatus({ game, names, box }) {
  const target = say("play.target", { value: game.rules.game.target });
  byId("to-move").textContent = game.player === null ? toldWin(game, names) : say("play.to_move", { player: names[game.player] });
  byId("at-risk").textContent = figure(turnPoints(game));
  byId("risk").classList.toggle("unseen", game.player === null || (box && !turnPoints(game)));
  const nearTheEnd = standing(game, names);
  byId("standing").textContent = nearTheEnd || (game.player === null ? "" : target);
  byId("standing").classList.toggle("urgent", Boolean(nearTheEnd));
}

function showTotals({ game, names }) {
  byId("totals").replaceChildren(...names.map((name, seat) => {
    const entry = element("li", element("span", name), element("b", withMinus(game.scores[seat])));
    if (seat === game.player) entry.setAttribute("aria-current", true);
    entry.classList.toggle("won", game.winners.includes(seat));
    entry.classList.toggle("out", !game.seatsIn.includes(seat));
    return entry;
  }));
}

// The card and the dice of a turn that has ended stay until the next move.
function showCard({ steps }) {
  const place = cardPlace(steps.findLast(({ move }) => move.type === "draw")?.move.card);
  byId("card").replaceChildren(...(place < 0 ? [] : [copyOf("card-pictures", place)]));
  [...byId("card-texts").children].forEach((text, each) => text.classList.toggle("unseen", each !== place));
}

function showDice({ game, steps }, onToggle) {
  const move = steps.at(-1)?.move;
  const button = (face) => {
    const made = dieButton(face, String(face));
    made.value = face;
    made.setAttribute("aria-pressed", false);
    onPress(made, () => onToggle(made));
    return made;
  };
  const dice = move?.type === "roll" ? rising(move.dice) : [];
  byId("rolled").replaceChildren(...dice.map((face) => (game.turn.phase === "rolled" ? button(face) : diePicture(face))));
  byId("rolled").classList.toggle("past", game.turn.phase !== "rolled");
  const { held } = game.turn;
  byId("held").replaceChildren(...(held.length ? [`${say("play.held")} `, ...held.map((face) => diePicture(face, true))] : []));
}

function showButtons({ game, box, presses }) {
  const open = allowed(game);
  const offered = page.cardless ? { ...open, roll: open.roll || open.draw } : open;
  for (const [type, isOffered] of Object.entries(offered)) byId(type).disabled = !isOffered || byId(type).hidden;
  const declines = open.draw && open.roll;
  if (!page.cardless) byId("draw").textContent = say(declines ? "play.decline" : "play.draw");
  byId("bank").textContent = sentences(say("play.bank"), open.bank && figure(turnPoints(game)));
  byId("points").placeholder = game.turn.phase === "complete" && open.bank ? figure(turnPoints(game)) : "…";
  byId("table").classList.toggle("for-a-box", box);
  for (const control of byId("entering").elements) control.disabled = game.player === null;
  byId("undo").disabled = presses.length === 0;
  for (const part of document.querySelectorAll(".dealt, .box")) part.hidden = part.matches(".box") !== box;
}

function showLedger({ steps, names }) {
  const rows = ledger(steps).map(({ round, seat, points, note, total }) => {
    const who = element("td", names[seat], ...(note ? [" ", element("small", note)] : []));
    return element("tr", element("td", round || ""), who, element("td", (points > 0 ? "+" : "") + withMinus(points)), element("td", withMinus(total)));
  });
  byId("pad").tBodies[0].replaceChildren(...rows.reverse());
}

function showMatch(match, onToggle) {
  showStatus(match);
  showTotals(match);
  if (!page.cardless) showCard(match);
  showDice(match, onToggle);
  showButtons(match);
  showLedger(match);
  const chosen = byId("corrected").value;
  byId("corrected").replaceChildren(...match.names.map((name, seat) => new Option(name, seat, false, String(seat) === chosen)));
}

function howToGoOn(game) {
  if (!game.turn.secured || turnPoints(game)) return say("pad.go_on");
  return sentences(say("pad.go_on_safe"), allowed(game).bank && say("pad.or_stop"));
}

// Under a least amount only the card's own button takes the points.
function howToCountABust(game, points) {
  const asATotal = nextStep(game, { type: "total", points });
  if (asATotal.accepted) return say("play.bust_with_points");
  const button = page.named.find(({ how }) => how === "bust");
  return button && points >= turnPoints(game) ? say("pad.bust_with_card", { name: button.label }) : whyRefused(asATotal);
}

// A roll with nothing looks like a bust, so its one keep is named.
function howToKeep(game) {
  const isAllForNothing = !cardOf(game).collect && isNothing(tableOfRoll(game), game.turn.roll);
  return isAllForNothing ? say("nothing", { value: legalKeeps(game)[0].points }) : say("play.choose");
}

// Banking may be barred by a rule that nothing on the table shows.
function whatIsNext({ game, names, box, steps }) {
  const clause = whyNot(game, "bank");
  const isUnseen = ["min-bank", "opening", "must-roll-on"].includes(clause) || (page.cardless && clause === "then");
  return sentences(
    !steps.length && say("example.starts", { player: names[game.player] }),
    game.turn.phase === "rolled" && howToKeep(game),
    box && game.turn.phase === "complete" && howToGoOn(game),
    game.turn.tuttos && game.turn.phase === "rolled" && !cardOf(game).endless && say("play.tuttos", { value: game.turn.tuttos, needed: cardOf(game).tuttos }),
    !box && isUnseen && whyRefused({ before: game, clause, move: {} }),
    game.turn.retries && game.turn.phase !== "retry" && !box && say("play.retries_left", { value: game.turn.retries }),
  );
}
