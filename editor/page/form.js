// The controls beside the text. They only show what Python has read in it, and ask Python to change it.
import { byId, element } from "./dom.js";

const form = byId("form");
const ticks = [...form.querySelectorAll("[type=checkbox]")];
const fields = () => form.querySelectorAll("[type=number]");

// `change` is given a function of `form.py`, and its arguments beside the text.
export function onFormChange(change) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    if (target.type === "checkbox") change(target.checked ? "tick" : "untick", { name: target.value });
    else if (target.type !== "number") change("start_from", { name: target.value });
    else if (target.reportValidity()) change("set_number", { key: target.name, value: target.value ? target.valueAsNumber : null });
    delete target.dataset.isBeingTyped;
  });
  form.addEventListener("input", ({ target }) => (target.dataset.isBeingTyped = true));
}

export function showParents(names) {
  const games = [...byId("game").options].map((option) => option.value);
  const isOfAHouseRule = ticks.some((tick) => names.includes(tick.value));
  const game = names.find((name) => games.includes(name)) ?? (isOfAHouseRule ? "tutto" : "");
  byId("game").value = game;
  byId("about-game").textContent = byId("game").selectedOptions[0].dataset.about ?? "";
  for (const tick of ticks) {
    tick.checked = names.includes(tick.value);
    tick.closest("label").hidden = !tick.checked && !tick.dataset.fits.split(" ").includes(game);
  }
}

export function showNumbers({ numbers, cards }) {
  const shown = JSON.stringify(cards);
  if (byId("cards").dataset.shown !== shown) {
    const field = (key) => element("input", { type: "number", name: key, min: 0, inputMode: "numeric" });
    byId("cards").replaceChildren(...cards.map(({ key, name }) => element("label", {}, element("span", {}, name), field(key))));
    byId("cards").dataset.shown = shown;
  }
  byId("deck").hidden = !cards.length;
  for (const field of fields()) {
    if (!field.dataset.isBeingTyped) field.value = numbers[field.name] ?? "";
  }
}
