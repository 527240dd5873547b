// A game with its players and its history. Each press of a button is a list of moves, and is taken back whole.

const below = (bound) => Math.floor(Math.random() * bound);
const thrown = (count) => Array.from({ length: count }, () => 1 + below(page.rules.dice.faces));

// As a record's reader compares them.
const tidyName = (name) => name.normalize("NFC").trim().replace(/\s+/g, " ");
const isSameName = (one, other) => one.toUpperCase().toLowerCase() === other.toUpperCase().toLowerCase();
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

function faultInNames(names) {
  const { min, max } = page.rules.players;
  const unfit = names.find((name) => [...name].length > page.longestName || name.match(UNPRINTABLE));
  const twice = names.find((name, seat) => names.slice(0, seat).some((other) => isSameName(name, other)));
  if (names.length < min || names.length > max) return sentences(page.players, names.length === 1 && `(${say("play.names")})`);
  if (unfit) return say("play.unfit_name", { player: unfit, value: page.longestName });
  return twice ? say("play.same_name", { player: twice }) : "";
}

const LINES = {
  draw: ({ card }) => `draw ${card}`,
  roll: ({ dice }) => `roll ${dice.join(" ")}`,
  keep: ({ dice }) => `keep ${dice.join(" ")}`,
  bank: () => "bank",
  total: ({ points }) => `bank ${points}`,
  bust: ({ points = "" }) => `bust ${points}`.trim(),
  made: ({ points = "" }) => `made ${points}`.trim(),
  win: () => "wins",
  shuffle: () => "shuffle",
  correct: ({ seat, score }) => `correct seat ${seat + 1} to ${score}`,
};

class Match {
  // Takes what `toJSON` gives, and throws if that is no game.
  constructor({ names, box = false, presses = [], luck = { cards: {}, rolls: {} } }) {
    if (faultInNames(names)) throw new RangeError("these are not the names of a table");
    Object.assign(this, { names, box, luck, presses: [], steps: [] });
    this.start = newGame(TABLE_RULES, names.map(() => 0));
    if (presses.some((moves) => this.#make(moves))) throw new RangeError("a move is refused");
  }

  toJSON() {
    return { names: this.names, box: this.box, presses: this.presses, luck: this.luck };
  }

  get game() {
    return this.steps.at(-1)?.game ?? this.start;
  }

  get isUnderWay() {
    return this.steps.length > 0 && this.game.player !== null;
  }

  get lastPress() {
    return this.steps.slice(this.steps.length - (this.presses.at(-1)?.length ?? 0));
  }

  // Makes all the moves, or else none and gives the step that was refused.
  press(moves) {
    if (moves[0].type === "correct") {
      const step = nextStep(this.game, moves[0], this.steps);
      const keepsTheRound = isSame(roundOf(step.game), roundOf(this.game));
      if (step.accepted && !(keepsTheRound && isHarmless(this, moves[0]))) return { ...step, ...impossible(this.game, "which_turn") };
    }
    return this.#make(moves);
  }

  // A stored correction stands, harmless or not, since the game has gone on from there.
  #make(moves) {
    const made = this.steps.length;
    for (const move of moves) {
      const step = nextStep(this.game, move, this.steps);
      if (!step.accepted) {
        this.steps.length = made;
        return step;
      }
      this.steps.push(step);
    }
    this.presses.push(moves);
    return null;
  }

  get drawn() {
    return this.steps.filter(({ move }) => move.type === "draw").length;
  }

  // A card goes back on top of the pile, and dice are remembered by their place in the game.
  undo() {
    const { cards, rolls } = this.luck;
    for (const { type, card, dice } of this.presses.pop().toReversed()) {
      this.steps.pop();
      if (type === "draw" && !this.box) cards[this.drawn] = card;
      if (type === "roll") rolls[this.steps.length] = [...dice, ...(rolls[this.steps.length] ?? []).slice(dice.length)];
    }
  }

  dealtCard() {
    const left = cardsLeft(this.game);
    const known = left.find(({ card }) => card === this.luck.cards[this.drawn]);
    let place = known || left.length === 1 ? 0 : below(left.reduce((sum, { count }) => sum + count, 0));
    return { type: "draw", card: (known ?? left.find(({ count }) => (place -= count) < 0)).card };
  }

  // Without cards, the draw goes without saying.
  dealtRoll() {
    const draws = page.cardless && allowed(this.game).draw ? [this.dealtCard()] : [];
    const known = (this.luck.rolls[this.steps.length + draws.length] ?? []).slice(0, diceLeft(this.game));
    return [...draws, { type: "roll", dice: [...known, ...thrown(diceLeft(this.game) - known.length)] }];
  }

  // A game record, for `tutto replay`.
  record() {
    const rules = JSON.stringify(page.rules).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);
    const head = ["tutto-record 2", ...this.names.map((name) => `player ${name}`), ...(this.box ? ["referee"] : []), `rules ${rules}`];
    const moves = this.steps.flatMap(({ before, move }) => [
      ...(isBetweenTurns(before) ? [""] : []),
      ...(page.cardless && move.type === "draw" ? [] : [LINES[move.type](move)]),
    ]);
    return [...head, ...moves, ""].join("\n");
  }
}
