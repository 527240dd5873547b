// The buttons that do something with the rules: figures, and pages to play or print.
import { built, byId, element, onPress, say } from "./dom.js";
import { showPage } from "./frame.js";
import * as kept from "./keeping.js";
import { Python, Refusal, Stopped } from "./python.js";

const buttons = [...document.querySelectorAll("[data-call], [data-page]")];

// A second worker, so that typing is checked while it is busy, and so that NumPy is loaded only when it is needed.
const withNumPy = new Python(built.filesForFigures, showLoading);

let pages = null; // the kinds that the rules have; null while they cannot be used
let atWork = null; // the Python that a button waits for
let textOfTheFigures = null;

export function offer(kinds) {
  pages = kinds;
  for (const button of buttons) {
    const { page } = button.dataset;
    const isPossible = pages && (!page || pages.includes(page));
    button.disabled = Boolean(atWork) || !isPossible;
  }
  byId("no-cutouts").hidden = !pages || pages.includes("cutouts");
}

export function noteText(text) {
  byId("outdated").hidden = text === textOfTheFigures;
}

function showProgress(text, share) {
  byId("doing").textContent = text;
  if (share === undefined) byId("done").removeAttribute("value");
  else byId("done").value = share;
}

function showLoading(share) {
  if (share !== null && share < 1) showProgress("Loading…", share);
  else showProgress("Working…");
}

function askForFigures(call, rules) {
  if (call === "odds") return withNumPy.ask("figures:odds", rules);
  const table = { games: Number(byId("games").value), players: Number(byId("players").value) };
  return withNumPy.ask("figures:trial", { ...rules, ...table }, (share) => showProgress("Playing…", share));
}

async function showFigures(call, rules) {
  const { charts, fairness, text } = await askForFigures(call, rules);
  byId("charts").innerHTML = charts.join(""); // Python has escaped the names in them
  byId("charted").hidden = !charts.length;
  byId("fairness").replaceChildren(...fairness.map((sentence) => element("li", {}, sentence)));
  byId("fair").hidden = !fairness.length;
  byId("printed").textContent = text;
  byId("all-figures").open = !charts.length;
  byId("figures").hidden = false;
  byId("figures").scrollIntoView({ block: "nearest" });
  textOfTheFigures = rules.text;
}

async function makePage(button, rules) {
  const html = await atWork.ask("answers:page", { ...rules, language: byId("language").value, kind: button.dataset.page });
  if (rules === kept.rules) showPage(html, button);
  else say("notice", "The rules changed while the page was being made. Press its button again.");
}

function setAtWork(python) {
  atWork = python;
  byId("working").hidden = !python;
  showProgress("Working…");
  offer(pages);
  if (python) byId("stop").focus();
}

function explain(error) {
  if (error instanceof Stopped) return "Stopped.";
  return `${error instanceof Refusal ? "That cannot be done" : "That failed"}: ${error.message}`;
}

export function setUpButtons(currentRules, checker) {
  const press = async (button) => {
    const { page, call } = button.dataset;
    setAtWork(call || page === "leaflet" ? withNumPy : checker); // a bot plays the leaflet's example
    try {
      const rules = await currentRules();
      say("notice", "");
      await (page ? makePage(button, rules) : showFigures(call, rules));
    } catch (error) {
      say("notice", explain(error));
    }
    noteText(kept.rules.text);
    const isWaitedFor = document.activeElement === byId("stop");
    setAtWork(null);
    if (isWaitedFor) button.focus({ preventScroll: true });
  };
  for (const button of buttons) button.addEventListener("click", () => press(button));
  onPress("stop", () => atWork.stop());
}
