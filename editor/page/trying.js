// The buttons that do something with the rules: figures, and pages to play or print.
import { built, byId, say } from "./dom.js";
import { Python, Refusal, Stopped } from "./python.js";

const buttons = [...document.querySelectorAll("[data-call], [data-page]")];

// A second worker, so that typing is checked while it is busy, and so that NumPy is loaded only when it is needed.
const figures = new Python(built.sizes, (share) => showProgress(share < 1 ? "Loading NumPy…" : "Working…", share < 1 ? share : null));

let pages = null; // the kinds that the rules have; null while they cannot be used
let isBusy = false;
let textOfTheFigures = null;

export function offer(kinds) {
  pages = kinds;
  for (const button of buttons) {
    const lacksThePage = button.dataset.page && !pages?.includes(button.dataset.page);
    button.disabled = isBusy || !pages || Boolean(lacksThePage);
  }
  byId("no-cutouts").hidden = !pages || pages.includes("cutouts");
}

export function noteText(text) {
  byId("outdated").hidden = text === textOfTheFigures;
}

function showProgress(text, share) {
  byId("doing").textContent = text;
  if (share === null) byId("done").removeAttribute("value");
  else byId("done").value = share;
}

async function showFigures(call, rules) {
  const isATrial = call === "trial";
  const table = isATrial && { games: Number(byId("games").value), players: Number(byId("players").value) };
  const onProgress = isATrial && ((share) => showProgress("Playing…", share));
  const { charts, text } = await figures.ask(`figures:${call}`, { ...rules, ...table }, onProgress);
  byId("charts").innerHTML = charts.join(""); // Python has escaped the names in them
  byId("legend").hidden = !charts.length;
  byId("printed").textContent = text;
  byId("figures").hidden = false;
  byId("figures").scrollIntoView({ block: "nearest" });
  textOfTheFigures = rules.text;
}

async function showPage(button, rules, checker) {
  const { page: kind, way } = button.dataset;
  const python = kind === "leaflet" ? figures : checker; // a bot plays the leaflet's example
  const html = await python.ask("answers:page", { ...rules, language: byId("language").value, kind });
  byId("page").showModal(); // first, since a page to print measures itself
  byId("frame").onload = ({ target }) => {
    const choice = target.contentDocument.querySelector(`[name=way][value=${way}]`);
    if (choice) choice.checked = true;
  };
  byId("frame").srcdoc = html;
}

export function setUpButtons(currentRules, checker) {
  const press = async (button) => {
    setBusy(true);
    try {
      if (button.dataset.page) await showPage(button, currentRules(), checker);
      else await showFigures(button.dataset.call, currentRules());
    } catch (error) {
      if (error instanceof Stopped) say("refusal", "Stopped.");
      else say("refusal", error instanceof Refusal ? `That cannot be done: ${error.message}` : `That failed: ${error.message}`);
    }
    setBusy(false);
    noteText(currentRules().text);
  };
  for (const button of buttons) button.addEventListener("click", () => press(button));
  byId("stop").addEventListener("click", () => (figures.waiting.length ? figures : checker).stop());
  byId("close").addEventListener("click", () => byId("page").close());
  byId("page").addEventListener("close", () => (byId("frame").srcdoc = ""));
}

function setBusy(busy) {
  isBusy = busy;
  byId("working").hidden = !busy;
  offer(pages);
  if (!busy) return;
  say("refusal", "");
  showProgress("Working…", null);
  byId("working").scrollIntoView({ block: "nearest" });
}
