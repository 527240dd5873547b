// The controls beside the text. They only show what Python has read in it, and ask Python to change it.
import { byId, element } from "./dom.js";

const form = byId("form");
const ticks = [...form.querySelectorAll("[type=checkbox]")];
const PAUSE_MS = 700; // after which a field counts without being left

let beingTyped = null; // the field that must not be written to
let pause = null;
let change = null;

const setField = (field, isFinal) => change({ control: "set_field", key: field.name, typed: field.value }, isFinal);

export function finishTyping() {
  clearTimeout(pause);
  if (beingTyped) setField(beingTyped, true);
  beingTyped = null;
}

// `listener` is given the arguments of `changed` in form.py, and whether the user has finished.
export function onFormChange(listener) {
  change = listener;
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (!target.name) return;
  beingTyped = target;
  clearTimeout(pause);
  if (target.value.trim()) pause = setTimeout(setField, PAUSE_MS, target, false); // an empty one may yet get a value
});
form.addEventListener("focusout", finishTyping);
form.addEventListener("keydown", ({ key }) => key === "Enter" && finishTyping());
form.addEventListener("change", ({ target }) => {
  if (target.type === "checkbox") change({ control: target.checked ? "tick" : "untick", name: target.value }, true);
  else if (target.id === "game") change({ control: "start_from", name: target.value }, true);
});

// Until other rules have been checked.
export function clearForm() {
  clearTimeout(pause);
  beingTyped = null;
  showForm({ extends: [], values: {}, cards: [] });
  byId("controls").disabled = true;
}

// Without `cards`, the fields of the cards stay those of the last sound rules.
export function showForm({ extends: parents, values, cards }) {
  showParents(parents);
  if (cards) showCards(cards);
  for (const field of form.querySelectorAll("input[name]")) {
    if (field !== beingTyped) field.value = values[field.name] ?? "";
  }
}

function showParents(names) {
  const games = [...byId("game").options].map((option) => option.value);
  const isOfAHouseRule = ticks.some((tick) => names.includes(tick.value));
  const game = names.find((name) => games.includes(name)) ?? (isOfAHouseRule ? "tutto" : "");
  byId("game").value = game;
  byId("about-game").textContent = byId("game").selectedOptions[0].dataset.about ?? "";
  for (const tick of ticks) {
    const label = tick.closest("label");
    const isPartOfTheGame = Boolean(game) && tick.dataset.partOf.split(" ").includes(game);
    tick.checked = names.includes(tick.value);
    tick.disabled = isPartOfTheGame && !tick.checked;
    label.hidden = !tick.checked && !tick.dataset.fits.split(" ").includes(game || "tutto");
    label.querySelector("em").hidden = !isPartOfTheGame;
  }
}

function showCards(cards) {
  if (byId("cards").dataset.shown === JSON.stringify(cards)) return; // or a field would lose the cursor
  const field = (key) => element("input", { name: key, inputMode: "numeric" });
  byId("cards").replaceChildren(...cards.map(({ key, name }) => element("label", {}, element("span", {}, name), field(key))));
  byId("cards").dataset.shown = JSON.stringify(cards);
  byId("deck").hidden = !cards.length;
}
