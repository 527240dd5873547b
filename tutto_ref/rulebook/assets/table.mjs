// A game on one device: what each button does.
{
  let match = null;

  const tellPlayers = (...parts) => {
    byId("said").textContent = sentences(...parts);
    byId("not-corrected").textContent = "";
  };
  // On a pad, the sentence on how a card went names it too.
  const isToldByNext = ({ move }, place, steps) => move.type === "draw" && steps[place + 1]?.move.type === "made";
  const lastTold = () => match.lastPress.filter((...each) => !isToldByNext(...each)).map((step) => toldStep(step, match.names));
  const chosenDice = () => [...byId("rolled").querySelectorAll("[aria-pressed=true]")].map(({ value }) => Number(value));

  const warnIfUnsaved = () => {
    for (const notice of document.querySelectorAll(".unsaved")) notice.hidden = storage.works;
  };

  const toggle = (button) => {
    const isChosen = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", isChosen);
    button.replaceChildren(diePicture(Number(button.value), isChosen));
    const keep = legalKeeps(match.game).find(({ dice }) => sameDice(dice, chosenDice()));
    if (keep) tellPlayers(say(keep.points ? "play.would_add" : "play.may_keep", { value: keep.points }));
    else tellPlayers(howToKeep(match.game));
  };

  const show = (...told) => {
    const wasHidden = byId("table").hidden;
    byId("seating").hidden = true;
    byId("table").hidden = false;
    showMatch(match, toggle);
    tellPlayers(...told, whatIsNext(match));
    byId("points").value = "";
    warnIfUnsaved();
    if (wasHidden) byId("table").scrollIntoView({ behavior: "instant" });
  };

  // The keyboard's focus goes to where the next move starts. On a phone the pad's field would call up its keys.
  const focus = () => {
    const onAPad = byId("entering").querySelector(matchMedia("(pointer: fine)").matches ? "#points:enabled" : ":focus:enabled");
    const next = match.box ? onAPad : byId("table").querySelector("#rolled button, #roll:enabled, #draw:enabled");
    (next ?? byId("to-move")).focus({ preventScroll: true });
  };

  // Before any change, so that an older game never replaces a newer one.
  const catchUp = () => {
    const newer = storage.hasNews() && storage.load();
    if (!newer) return false;
    match = newer;
    show(say("play.elsewhere"), lastTold());
    return true;
  };

  const play = (moves) => {
    const refused = match.press(moves);
    if (refused) {
      tellPlayers(whyRefused(refused));
      return false;
    }
    storage.save(match);
    show(lastTold(), moves.some(({ points, score }) => (points ?? score) % page.step) && say("pad.odd", { value: page.step }));
    focus();
    return true;
  };

  const onMove = (button, action) => onPress(button, () => catchUp() || action());

  onMove(byId("draw"), () => play([match.dealtCard()]));
  onMove(byId("roll"), () => play(match.dealtRoll()));
  onMove(byId("keep"), () => play([{ type: "keep", dice: chosenDice() }]));
  onMove(byId("bank"), () => play([{ type: "bank" }]));
  onMove(byId("undo"), () => {
    const entered = match.box && `(${sentences(lastTold())})`;
    match.undo();
    storage.save(match);
    show(say("told.taken_back"), entered);
    if (byId("undo").disabled) focus();
  });

  // NaN unless it is a whole number, with or without marks between its thousands.
  const numberIn = (id) => {
    const text = byId(id).value.trim().replace("−", "-");
    return /^-?(\d{1,12}|\d{1,3}([.,'’\s]\d{3}){1,3})$/.test(text) ? Number(text.replace(/[^\d-]/g, "")) : NaN;
  };

  const askFor = (id, key, values) => {
    tellPlayers(say(key, values));
    byId(id).focus({ preventScroll: true });
  };

  onMove(byId("enter"), () => {
    const isAsShown = match.game.turn.phase === "complete" && !byId("points").value.trim();
    const points = isAsShown ? turnPoints(match.game) : numberIn("points");
    if (points >= 0) play([{ type: "total", points }]);
    else askFor("points", "play.points_needed");
  });
  onMove(byId("bust"), () => {
    if (page.hasPayingBust && numberIn("points") > 0) tellPlayers(howToCountABust(match.game, numberIn("points")));
    else play([{ type: "bust" }]);
  });

  // A card that the pile no longer has shows that the cards were shuffled.
  const drawn = (card) => {
    const isLeft = cardsLeft(match.game).some((each) => each.card === card);
    return card === UNNAMED ? [] : [...(isLeft ? [] : [{ type: "shuffle" }]), { type: "draw", card }];
  };

  const enterCard = ({ card, how, label, needsPoints }) => {
    const points = numberIn("points");
    if (needsPoints && !(points >= 0)) return askFor("points", how === "made" ? "play.press_again" : "play.points_needed", { name: label });
    const carried = how === "skip_and_bank" && points > turnPoints(match.game) ? [{ type: "made", points }] : [];
    const outcome = how.startsWith("skip") ? [] : [needsPoints ? { type: how, points } : { type: how }];
    // A total that was typed before the card was named still stands.
    const goesOn = play([...carried, ...drawn(card), ...outcome]) && !isBetweenTurns(match.game);
    if (goesOn && !needsPoints && points > turnPoints(match.game)) byId("points").value = points;
  };
  document.querySelectorAll("#named button").forEach((button, place) => onMove(button, () => enterCard(page.named[place])));

  // On a phone the message above the buttons may be out of sight from here.
  const repeatUnderTheForm = () => {
    byId("not-corrected").textContent = byId("said").textContent;
    byId("not-corrected").scrollIntoView({ block: "nearest", behavior: "instant" });
  };

  onMove(byId("correct"), () => {
    const seat = Number(byId("corrected").value);
    const score = numberIn("score");
    if (Number.isNaN(score)) askFor("score", "play.score_needed");
    if (!Number.isNaN(score) && play([{ type: "correct", seat, score }])) byId("score").value = "";
    else repeatUnderTheForm();
  });

  onMove(byId("save"), () => {
    const link = element("a");
    link.href = URL.createObjectURL(new Blob([match.record()], { type: "text/plain;charset=utf-8" }));
    link.download = page.cardless ? "game.txt" : "tutto-game.txt";
    link.click();
  });

  const showSeating = () => {
    byId("table").hidden = true;
    byId("seating").hidden = false;
    byId("back").hidden = !match;
    if (match) byId("names").value = match.names.join("\n");
    if (match) byId("seating").elements.way.value = match.box ? "box" : "dealt";
    warnIfUnsaved();
  };

  const sitDown = (begun) => {
    if (begun !== match) storage.save(begun);
    match = begun;
    show(lastTold());
    focus();
  };

  onMove(byId("start"), () => {
    const names = byId("names").value.split("\n").map(tidyName).filter(Boolean);
    const fault = faultInNames(names);
    byId("seating-fault").textContent = fault;
    if (!fault) sitDown(new Match({ names, box: byId("seating").elements.way.value === "box" }));
  });
  onMove(byId("back"), () => sitDown(match));
  onMove(byId("restart"), () => {
    if (match.isUnderWay && !confirm(say("play.confirm"))) return;
    showSeating();
    byId("seating").scrollIntoView({ behavior: "instant" });
    byId("names").focus({ preventScroll: true });
  });

  for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, catchUp);

  const { min, max } = page.rules.players;
  byId("names").value = Array.from({ length: Math.min(Math.max(min, 2), max) }, (_, place) => say("example.player", { value: place + 1 })).join("\n");
  history.scrollRestoration = "manual"; // a game opens at its table
  const isSaved = storage.hasNews();
  match = isSaved ? storage.load() : null;
  if (isSaved && !match) byId("seating-fault").textContent = say("play.unread");
  if (match) show(lastTold());
  else showSeating();
}
