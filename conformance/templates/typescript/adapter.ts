// Connects your Tutto to the conformance suite. As written, it passes the levels `roll` and `keep`:
//
//     tutto conform --timeout 60 -- npx --yes tsx@4 adapter.ts
//
// Make the parts marked CONNECT call your code, and add each level that you connect to LEVELS.

import { send } from "./stdout.ts"; // keep this first: it sends your game's console.log to standard error
import { createInterface } from "node:readline";

const NAME = "my-tutto";
const LEVELS = ["roll", "keep"]; // a game adds "turn", "game" and "cheats"; a score keeper adds "sheet"
const PLAYERS = undefined; // if your code seats only some tables: { min: 2, max: 4 }

// CONNECT: on the right, what your code calls each card.
const CARDS = {
  bonus_200: "bonus_200",
  bonus_300: "bonus_300",
  bonus_400: "bonus_400",
  bonus_500: "bonus_500",
  bonus_600: "bonus_600",
  x2: "x2",
  stop: "stop",
  straight: "straight",
  fireworks: "fireworks",
  plus_minus: "plus_minus",
  cloverleaf: "cloverleaf",
} as const;

// CONNECT for "roll" and "keep": replace these two by calls into your scoring.

/** The most that could be kept; 0 is a bust. */
function scoreRoll(dice: number[]): number {
  let points = 0;
  for (const face of new Set(dice)) {
    const count = dice.filter((die) => die === face).length;
    points += Math.floor(count / 3) * (face === 1 ? 1000 : 100 * face);
    points += (count % 3) * (face === 1 ? 100 : face === 5 ? 50 : 0);
  }
  return points;
}

/** What exactly these dice are worth; null if one of them is dead. */
function scoreKeep(dice: number[]): number | null {
  const scores = (face: number) => face === 1 || face === 5 || dice.filter((die) => die === face).length % 3 === 0;
  return dice.every(scores) ? scoreRoll(dice) : null;
}

// CONNECT for "turn", "game", "cheats" and "sheet".

type Game = unknown; // import your own instead

/** Your game or score keeper, with these scores, seat 0 to move and a full pile. */
function newGame(scores: number[]): Game {
  throw notConnected("newGame");
}

/** Seats count from 0. `player` is the seat to move, or null once the game is over. */
function table(game: Game): { player: number | null; scores: readonly number[]; winners: readonly number[] } {
  throw notConnected("table");
}

/** Add the errors by which your code says "not allowed". Any other is a bug, and is answered as an error. */
function isRefusal(error: unknown): boolean {
  return error instanceof Refused;
}

// CONNECT for "turn", "game" and "cheats". Each returns whether the move was allowed; a refused one changes nothing.
// Pass every move on, however wrong: it is your game that must refuse it. One that is told its dice adds "referee".

/** Refill your pile if it is empty, move this card to the top, and draw it. */
function draw(game: Game, card: Card): boolean {
  throw notConnected("draw");
}

/** If your game rolls for itself, give it DICE.random or DICE.face, or set Math.random = DICE.random in newGame. */
function roll(game: Game, dice: number[]): boolean {
  DICE.load(dice); // delete this line if your game is told its dice
  throw notConnected("roll");
}

/** These are faces. If your game takes positions, pass it indices(itsLastRoll, dice). */
function keep(game: Game, dice: number[]): boolean {
  throw notConnected("keep");
}

function bank(game: Game): boolean {
  throw notConnected("bank");
}

// CONNECT for "sheet".

/** Enter a whole turn for the seat to move, and return whether it was allowed. */
function enterTurn(game: Game, turn: Turn<Card>): boolean {
  throw notConnected("enterTurn");
}

// Helpers. Nothing from here on needs changing.

type Card = (typeof CARDS)[keyof typeof CARDS];
type Turn<C> = {
  cards: { card: C; carry: number; dice_points: number; complete: boolean }[];
  end: "bank" | "bust" | "skip" | "win";
  points: number;
};

/** The move is not allowed. */
class Refused extends Error {}

/** Never a refusal, even if your game refuses with a plain Error. */
class AdapterError extends Error {}

function notConnected(name: string): Error {
  return new AdapterError(`${name}() is not connected: make it call your code, in adapter.ts`);
}

/**
 * Where the faces lie: ([5, 1, 5], [5, 5]) gives [0, 2]. An impossible keep is passed on, for your game to refuse.
 * A face that is there too few times repeats a position, and one that is not there gets the one after the last die.
 */
function indices(rolled: readonly number[], faces: readonly number[]): number[] {
  const found: number[] = [];
  for (const face of faces) {
    const places = [...rolled.keys()].filter((place) => rolled[place] === face);
    found.push(places.find((place) => !found.includes(place)) ?? places[0] ?? rolled.length);
  }
  return found.sort((a, b) => a - b);
}

/** For a game that draws by itself: the card of the next draw after this event, or null. */
function nextCard(): Card | null {
  const event = UPCOMING.find((each) => each.type === "draw");
  return event ? yourCard(event.card) : null;
}

/** From load() to the end of that event it gives the loaded faces in order. At other times `random` can shuffle. */
const DICE = {
  queue: null as number[] | null,
  seed: 1,
  reset(): void {
    DICE.queue = null;
    DICE.seed = 1; // so that an answer can be repeated
  },
  load(faces: readonly number[]): void {
    DICE.queue = [...faces];
  },
  unload(accepted: boolean): void {
    const unused = DICE.queue?.length;
    DICE.queue = null;
    if (accepted && unused) throw new AdapterError(`the game did not take ${unused} of the dice in DICE`);
  },
  face(): number {
    const face = DICE.queue?.shift();
    if (face === undefined) throw new AdapterError("the queue of dice is empty");
    return face;
  },
  /** Like Math.random, for Math.floor(random() * 6) + 1 or Math.ceil(random() * 6). */
  random(): number {
    if (DICE.queue) return (DICE.face() - 0.5) / 6;
    DICE.seed = (DICE.seed * 48271) % 0x7fffffff; // Math.random takes no seed
    return DICE.seed / 0x7fffffff;
  },
};

/** The events after this one; in newGame, all of them. */
let UPCOMING: GameEvent[] = [];

// The protocol.

type GameEvent = { type: "draw"; card: string } | { type: "roll" | "keep"; dice: number[] } | { type: "bank" };
type Message = { id: number; op: string; dice: number[]; scores: number[]; events: GameEvent[]; turns: Turn<string>[] };

function yourCard(id: string): Card {
  if (!Object.hasOwn(CARDS, id)) throw new AdapterError(`the card ${id} is unknown: add it to CARDS`);
  return CARDS[id as keyof typeof CARDS];
}

function applyEvent(game: Game, event: GameEvent): boolean {
  if (event.type === "draw") return draw(game, yourCard(event.card));
  if (event.type === "bank") return bank(game);
  return { roll, keep: applyKeep }[event.type](game, event.dice);
}

function applyKeep(game: Game, dice: number[]): boolean {
  try {
    return keep(game, dice);
  } catch (error) {
    if (isRefusal(error) || !(error instanceof TypeError || error instanceof RangeError)) throw error;
    console.error(error);
    throw new AdapterError(
      `${error} is no refusal. A face that was not rolled gets a position that no die has:` +
        " have your game refuse that, or add the error to isRefusal",
    );
  }
}

function applyTurn(game: Game, turn: Turn<string>): boolean {
  return enterTurn(game, { ...turn, cards: turn.cards.map((each) => ({ ...each, card: yourCard(each.card) })) });
}

function play<Move>(start: number[], moves: Move[], apply: (game: Game, move: Move) => boolean): object {
  DICE.reset();
  UPCOMING = [...moves] as GameEvent[];
  const game = newGame(start);
  const steps = moves.map((move) => {
    UPCOMING.shift();
    let accepted = false;
    try {
      accepted = apply(game, move);
    } catch (error) {
      if (error instanceof AdapterError || !isRefusal(error)) throw error;
    }
    DICE.unload(accepted);
    const { player, scores, winners } = table(game);
    // Copies, or every step would show the last scores.
    return { accepted, player, scores: [...scores], winners: [...winners].sort((a, b) => a - b) };
  });
  return { steps };
}

function answer(request: Message): object {
  switch (request.op) {
    case "hello":
      return { protocol: 1, name: NAME, levels: LEVELS, players: PLAYERS };
    case "score_roll":
      return { points: scoreRoll(request.dice) };
    case "score_keep": {
      const points = scoreKeep(request.dice);
      return points === null ? { accepted: false } : { accepted: true, points };
    }
    case "play":
      return play(request.scores, request.events, applyEvent);
    case "play_turns":
      return play(request.scores, request.turns, applyTurn);
    default:
      throw new AdapterError(`unknown op ${request.op}`);
  }
}

function answerLine(line: string): string {
  let id: number | null = null;
  try {
    const request: Message = JSON.parse(line);
    id = request.id ?? null;
    return JSON.stringify({ id, ...answer(request) });
  } catch (error) {
    console.error(error);
    return JSON.stringify({ id, error: String(error) });
  }
}

createInterface({ input: process.stdin }).on("line", (line) => send(`${answerLine(line)}\n`));
