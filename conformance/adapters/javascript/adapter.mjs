// Speaks spec/schema/protocol.schema.json for tutto.mjs, on Node 20 or later:
//
//     node conformance/adapters/javascript/adapter.mjs

import { readFileSync } from "node:fs";

import { apply, checkRules, diceLeft, enterTurn, newGame, scoreKeep, scoreRoll, turnPoints } from "./tutto.mjs";

const PROTOCOL = 1;
const STANDARD_RULES = new URL("../../vectors/rules.json", import.meta.url);

let rulesInForce = null;

// Read only when needed, so that the adapter works without the file once it is sent rules.
function currentRules() {
  if (rulesInForce === null) {
    const rules = JSON.parse(readFileSync(STANDARD_RULES, "utf8"));
    const problems = checkRules(rules);
    if (problems.length > 0) throw new Error(`the standard rules cannot be played: ${problems.join("; ")}`);
    rulesInForce = rules;
  }
  return rulesInForce;
}

function hello({ protocol }) {
  if (protocol !== PROTOCOL) throw new Error(`protocol must be ${PROTOCOL}`);
  return {
    protocol: PROTOCOL,
    name: "tutto.mjs",
    levels: ["roll", "keep", "turn", "game", "cheats", "referee", "sheet"],
    custom_rules: true,
  };
}

function setRules({ rules }) {
  if (rules === undefined) throw new Error("rules is missing");
  const problems = checkRules(rules);
  if (problems.length > 0) return { accepted: false, problems };
  rulesInForce = rules;
  return { accepted: true };
}

function someDice(dice) {
  if (!Array.isArray(dice) || dice.length === 0) throw new Error("dice must be a list of one die or more");
  return dice;
}

function keepAnswer({ dice }) {
  const points = scoreKeep(currentRules(), someDice(dice));
  return points === null ? { accepted: false } : { accepted: true, points };
}

function stepOf({ accepted, game, clause }) {
  // Multipliers can take points past 2^53, where they are rounded. Never pass those off as exact.
  if (!game.scores.every(Number.isSafeInteger)) throw new Error("a score is too large for the protocol");
  const atRisk = turnPoints(game);
  return {
    accepted,
    player: game.player,
    scores: game.scores,
    winners: game.winners,
    ...(Number.isSafeInteger(atRisk) && { turn_points: atRisk }),
    dice_left: diceLeft(game),
    ...(clause && { clause }),
  };
}

// Starts a game, and takes a step with `move` for each item of the request's list `key`.
function play(request, key, move) {
  const { scores, [key]: items } = request;
  if (!Array.isArray(scores) || !Array.isArray(items)) throw new Error(`scores and ${key} must be lists`);
  let game = newGame(currentRules(), scores);
  const steps = items.map((item) => {
    const result = move(game, item);
    game = result.game;
    return stepOf(result);
  });
  return { steps };
}

const OPS = new Map([
  ["hello", hello],
  ["set_rules", setRules],
  ["score_roll", ({ dice }) => ({ points: scoreRoll(currentRules(), someDice(dice)) })],
  ["score_keep", keepAnswer],
  ["play", (request) => play(request, "events", apply)],
  ["play_turns", (request) => play(request, "turns", enterTurn)],
]);

function answer(line) {
  let id = null;
  try {
    const request = JSON.parse(line);
    if (!Number.isSafeInteger(request?.id) || request.id < 0) {
      throw new Error("a request must be an object whose id is a whole number, 0 or more");
    }
    id = request.id;
    if (!OPS.has(request.op)) throw new Error(`op must be one of ${[...OPS.keys()].join(", ")}`);
    return { id, ...OPS.get(request.op)(request) };
  } catch (error) {
    return { id, error: error.message };
  }
}

// Not node:readline, which also ends a line at characters that JSON allows inside one.
async function* linesOf(stream) {
  let unfinished = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}

for await (const line of linesOf(process.stdin)) {
  process.stdout.write(`${JSON.stringify(answer(line))}\n`);
}
