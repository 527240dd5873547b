// What a check has found: the verdict, the faults and the changes. Or why there was none.
import { byId, element, say } from "./dom.js";

export function showLoading(share) {
  byId("loading").hidden = share === null;
  byId("loaded").value = share;
  byId("stage").textContent = share < 1 ? `Loading Python: ${Math.floor(100 * share)}%` : "Starting Python…";
}

export function showThatACheckIsDue() {
  byId("verdict").ariaBusy = true;
}

export function showCheck({ ok, verdict, faults, rules }, language, box) {
  byId("failure").hidden = true;
  say("verdict", verdict);
  Object.assign(byId("verdict"), { className: ok ? "fine" : "faulty", ariaBusy: false });
  box.mark(faults);
  byId("faults").replaceChildren(...faults.map((fault) => faultItem(fault, box)));
  byId("to-faults").hidden = ok;
  byId("changes").lang = language;
  byId("intro").textContent = rules?.intro ?? "";
  byId("sentences").replaceChildren(...(rules?.changes ?? []).map((sentence) => element("li", {}, sentence)));
  byId("unsound").hidden = Boolean(rules);
  byId("incomparable").hidden = rules?.intro !== "";
}

export function showFailure(reason, box) {
  showCheck({ verdict: "Not checked.", faults: [] }, "en", box);
  byId("to-faults").hidden = true;
  byId("reason").textContent = `The editor cannot check the rules: ${reason.replace(/\.$/, "")}.`;
  byId("failure").hidden = false;
  byId("loading").hidden = true;
}

function faultItem(fault, box) {
  const place = element("button", { type: "button", onclick: () => box.goTo(fault) }, `Line ${fault.line}`);
  const message = fault.warning ? `warning: ${fault.message}` : fault.message;
  return element("li", { className: fault.warning ? "warning" : "" }, place, " ", message);
}
