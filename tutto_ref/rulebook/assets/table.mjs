// A game on one device. The engine decides everything; this deals, shows and remembers.
{
  const STORE = `tutto ${page.digest}`;
  const { min, max } = page.rules.players;
  let names, events, game, pad, shown, chosen;

  // A reload, or a switch of language, goes on with the game. A browser may refuse storage, and then it does not.
  const remember = (value) => {
    try {
      sessionStorage.setItem(STORE, JSON.stringify(value));
    } catch {}
  };

  const seatNames = (seats) => seats.map((seat) => names[seat]).join(` ${page.and} `);
  const cardPlace = (id) => page.cards.findIndex(([each]) => each === id);
  const chosenDice = () => shown.dice.filter((_, place) => chosen.has(place));

  const begin = (players) => {
    names = players;
    events = [];
    game = newGame(page.rules, names.map(() => 0));
    pad = [];
    shown = { card: null, dice: [], said: [] };
    chosen = new Set();
    byId("seating").hidden = true;
    byId("table").hidden = false;
  };

  const cardName = (id) => page.cards[cardPlace(id)][1];

  // What to say of each of the engine's effects, if anything.
  const TELLING = {
    drawn: ({ card }, player) => !page.cardless && say("draws", { player, name: cardName(card) }),
    set_aside: ({ card, clause }, player) => say(clause === "optional" ? "declines" : "set_aside", { player, name: cardName(card) }),
    gained: ({ retries }) => say("gains", { value: retries }),
    retried: ({ left }) => say("retries", { value: left }),
    tutto: () => say("tutto"),
    bust: () => say("bust"),
    paid: ({ seat, points }) => points && say("pays", { player: names[seat], value: points }),
    secured: ({ points }, player) => points && say("secures", { player, value: points }),
    banked: ({ points, clause }, player, event) => [
      clause === "skip" && say("ends"),
      (points || event.type === "bank") && say("banks", { player, value: points }),
    ],
    lost: ({ points, clause }) => [clause === "skip" && say("ends"), points && say("lost", { value: points })],
    counted: ({ busts }) => page.rules.turn.bust_penalty.in_a_row > 1 && say("counted", { value: busts }),
  };

  const told = (event, effects, player) => [
    ...effects.flatMap((effect) => TELLING[effect.type]?.(effect, player, event)),
    game.turn.phase === "rolled" && say("choose"),
    turnPoints(game) && say("carried", { value: turnPoints(game) }),
    game.turn.retries && !effects.some(({ type }) => type === "retried") && say("retries_left", { value: game.turn.retries }),
  ].filter(Boolean);

  const write = (before) => {
    if (game.turn.phase !== "start") return;
    if (!pad.length || pad.at(-1).length > before.player) pad.push([]);
    pad.at(-1)[before.player] = game.scores[before.player];
  };

  const take = (event) => {
    const before = game;
    const result = apply(game, event);
    if (!result.accepted) return false;
    game = result.game;
    events.push(event);
    chosen.clear();
    shown = { card: event.card ?? shown.card, dice: event.type === "roll" ? rising(event.dice) : [], said: told(event, result.effects, names[before.player]) };
    write(before);
    return true;
  };

  const toggle = (place) => (button) => {
    if (!chosen.delete(place)) chosen.add(place);
    button.setAttribute("aria-pressed", chosen.has(place));
    button.replaceChildren(diePicture(shown.dice[place], chosen.has(place)));
    const keep = legalKeeps(game).find(({ dice }) => sameDice(dice, chosenDice()));
    byId("said").textContent = keep ? say("would_add", { value: keep.points }) : say("choose");
  };

  const showCard = () => {
    const place = page.cardless ? -1 : cardPlace(shown.card);
    byId("card").replaceChildren(...(place < 0 ? [] : [copyOf("card-pictures", place), element("p", page.cards[place][2])]));
    byId("card").classList.toggle("past", game.turn.phase === "start");
  };

  const showDice = () => {
    const choosing = game.turn.phase === "rolled";
    const button = (face, place) => {
      const made = dieButton(face, String(face), toggle(place));
      made.setAttribute("aria-pressed", false);
      return made;
    };
    byId("rolled").replaceChildren(...shown.dice.map((face, place) => (choosing ? button(face, place) : diePicture(face))));
    const { held } = game.turn;
    byId("held").replaceChildren(...(held.length ? [`${page.words.held} `, ...held.map((face) => diePicture(face, true))] : []));
  };

  const showPad = () => {
    const row = (tag, first, cells) => element("tr", element("th", first), ...cells.map((cell) => element(tag, cell)));
    const rounds = pad.map((scores, round) => row("td", String(round + 1), names.map((_, seat) => (seat in scores ? figure(scores[seat]) : ""))));
    const head = element("thead", row("th", page.words.pad, names), row("td", page.words.total, game.scores.map(figure)));
    byId("pad").replaceChildren(head, element("tbody", ...rounds.reverse()));
  };

  const show = () => {
    const { player, winners } = game;
    const outcome = winners.length && say(winners.length > 1 ? "share" : "wins", { player: seatNames(winners) });
    byId("to-move").textContent = outcome || say("to_move", { player: names[player] });
    byId("said").textContent = [...shown.said, outcome].filter(Boolean).join(" ");
    const open = allowed(game);
    const offered = page.cardless ? { ...open, draw: false, roll: open.roll || open.draw } : open;
    for (const type of Object.keys(MOVES)) byId(type).hidden = !offered[type];
    const declines = open.draw && open.roll;
    byId("draw").textContent = declines ? page.words.decline : page.words.draw;
    byId("draw").classList.toggle("primary", !declines);
    byId("bank").textContent = `${page.words.bank} ${figure(turnPoints(game))}`;
    showCard();
    showDice();
    showPad();
    remember({ names, events });
  };

  // Buttons come and go, so the keyboard's focus is put where the next move starts.
  const focus = () => (byId("table").querySelector("#rolled button, .buttons button:not([hidden])") ?? byId("to-move")).focus();

  const drawnCard = () => {
    const left = cardsLeft(game);
    let place = below(left.reduce((sum, { count }) => sum + count, 0));
    return left.find(({ count }) => (place -= count) < 0).card;
  };

  const MOVES = {
    draw: () => ({ card: drawnCard() }),
    roll: () => ({ dice: thrown(diceLeft(game)) }),
    keep: () => ({ dice: chosenDice() }),
    bank: () => ({}),
  };
  for (const [type, details] of Object.entries(MOVES)) {
    byId(type).addEventListener("click", () => {
      if (type === "roll" && page.cardless && allowed(game).draw) take({ type: "draw", ...MOVES.draw() });
      if (take({ type, ...details() })) {
        show();
        focus();
      } else {
        byId("said").textContent = say(chosen.size ? "cannot_keep" : "choose");
      }
    });
  }

  byId("seating").addEventListener("submit", (submitted) => {
    submitted.preventDefault();
    const players = byId("names").value.split("\n").map((name) => name.trim()).filter(Boolean);
    const fits = players.length >= min && players.length <= max;
    byId("seating-fault").textContent = fits ? "" : page.players;
    if (!fits) return;
    begin(players);
    show();
    focus();
  });

  byId("restart").addEventListener("click", () => {
    if (game.player !== null && events.length && !confirm(say("confirm"))) return;
    remember(null);
    byId("names").value = names.join("\n");
    byId("table").hidden = true;
    byId("seating").hidden = false;
    byId("names").focus();
  });

  byId("names").value = Array.from({ length: Math.min(Math.max(min, 2), max) }, (_, seat) => say("player", { value: seat + 1 })).join("\n");
  try {
    const saved = JSON.parse(sessionStorage.getItem(STORE));
    if (saved) {
      begin(saved.names);
      saved.events.forEach(take);
      show();
    }
  } catch {
    remember(null);
  }
}
