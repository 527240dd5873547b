// A page to play or print, over the editor. It is a step in the tab's history: Back closes it, and a reload opens it again.
import { byId, element, onPress } from "./dom.js";
import { keepInTheAddress } from "./keeping.js";

let opener = null; // the button of the page that is open
let beforeTheReload = history.state?.opened;

export function showPage(srcdoc, button) {
  opener = button;
  keepInTheAddress();
  if (history.state?.opened !== button.textContent) history.pushState({ opened: button.textContent }, "");
  byId("page").showModal(); // first, since a page to print measures itself
  byId("page").append(element("iframe", { id: "frame", title: button.textContent, srcdoc, onload: prepare }));
}

function prepare({ target: { contentDocument: page } }) {
  const way = page.querySelector(`[name=way][value=${opener.dataset.way}]`);
  if (way) way.checked = true;
  else copyForPrinting(page);
}

// The browser's own Print would show only as much of a frame as fits one sheet.
function copyForPrinting(page) {
  const style = element("style", { media: "print" }, page.querySelector("style").textContent);
  byId("on-paper").replaceChildren(style, page.querySelector(".paper").cloneNode(true));
}

// Once the buttons can be pressed.
export function reopenThePage() {
  const buttons = [...document.querySelectorAll("[data-page]")];
  buttons.find((each) => each.textContent === beforeTheReload)?.click();
  beforeTheReload = null;
}

function leave() {
  beforeTheReload = null;
  history.replaceState(null, "");
  byId("page").close();
}

onPress("close", () => byId("page").close());
byId("page").addEventListener("close", () => {
  byId("frame").remove();
  byId("on-paper").replaceChildren();
  opener.focus();
  if (history.state?.opened) history.back();
});
addEventListener("popstate", leave);
byId("text").addEventListener("focusin", () => beforeTheReload && leave());
