// The page: it checks the text as it changes, and keeps it.
import { built, byId, element, say } from "./dom.js";
import { onFormChange, showNumbers, showParents } from "./form.js";
import { draft, fileName, hashOf, rulesInTheLink, STARTER, tab } from "./keeping.js";
import { Python, Refusal, Stopped } from "./python.js";
import { TextBox } from "./text.js";
import { noteText, offer, setUpButtons } from "./trying.js";

const PAUSE_MS = 150; // in the typing, before a check

const { "figures.zip": _, ...withoutNumPy } = built.sizes;
const checker = new Python(withoutNumPy, showLoading);
const complete = (before) => checker.ask("completion:completions", { before, labels }).catch(() => []);
const box = new TextBox(byId("text"), () => box.text !== rules.text && edited(), complete);

let rules = STARTER;
let labels = {}; // of the cards and combinations, when the rules were last sound
let pause = null;
let isChecking = false;
let formChanges = Promise.resolve();
let formChangesDue = 0;

// Other rules come into the tab. The draft is left alone.
function open({ file, text }) {
  rules = { file, text };
  box.text = text;
  showNumbers({ numbers: {}, cards: [] });
  changed();
}

// The draft follows an edit only if the text was the draft before it. So no link, file or other tab replaces it.
function edited() {
  const isTheDraft = (draft.read() ?? rules).text === rules.text;
  rules = { file: rules.file, text: box.text };
  if (isTheDraft) draft.write(rules);
  byId("unstored").hidden = !isTheDraft || draft.read()?.text === rules.text;
  changed();
}

function changed() {
  tab.write({ ...rules, hash: location.hash });
  say("notice", "");
  byId("link").hidden = true;
  showWhoseRules();
  noteText(rules.text);
  byId("verdict").ariaBusy = true;
  clearTimeout(pause);
  pause = setTimeout(() => (writeAddress(), check()), PAUSE_MS);
}

function showWhoseRules() {
  byId("not-the-draft").hidden = (draft.read() ?? rules).text === rules.text;
}

function writeAddress() {
  const isWorthALink = rules.text !== STARTER.text || draft.read();
  if (isWorthALink && rules.text.length <= built.mostBytes) history.replaceState(null, "", hashOf(rules));
  tab.write({ ...rules, hash: location.hash });
}

function openTheAddress() {
  const linked = rulesInTheLink();
  const own = tab.read();
  if (own?.hash === location.hash) open(own);
  else open(linked && !linked.isCut ? linked : (draft.read() ?? STARTER));
  if (linked?.isCut) say("notice", "The link was cut short on its way, so its rules were not opened. Ask for it again, or for the file.");
}

// One check at a time. If the text has changed meanwhile, the answer is dropped and the new text is checked.
async function check() {
  if (isChecking) return;
  isChecking = true;
  const question = () => ({ ...rules, language: byId("language").value });
  const asked = question();
  byId("verdict").ariaBusy = true;
  try {
    const answer = await checker.ask("answers:check", asked);
    if (JSON.stringify(asked) === JSON.stringify(question())) showCheck(answer, asked.language);
  } catch (error) {
    showFailure(error);
  }
  isChecking = false;
  if (JSON.stringify(asked) !== JSON.stringify(question())) check();
}

function showLoading(share) {
  byId("loading").hidden = false;
  byId("loaded").value = share;
  byId("stage").textContent = share < 1 ? `Loading Python: ${Math.floor(100 * share)}%` : "Starting Python…";
}

function showFailure(error) {
  const reason = error instanceof Stopped ? "it was stopped" : error.message;
  byId("reason").textContent = `The editor cannot check the rules: ${reason.replace(/\.$/, "")}.`;
  byId("failure").hidden = false;
  byId("loading").hidden = true;
  say("verdict", "Not checked.");
  byId("verdict").className = "";
  showChanges(null);
}

function showCheck(answer, language) {
  byId("loading").hidden = byId("failure").hidden = true;
  byId("controls").disabled = false;
  say("verdict", answer.verdict);
  Object.assign(byId("verdict"), { className: answer.ok ? "fine" : "faulty", ariaBusy: false });
  box.mark(answer.faults);
  byId("faults").replaceChildren(...answer.faults.map(faultItem));
  byId("changes").lang = language;
  showChanges(answer.rules);
  labels = answer.rules?.labels ?? labels;
  if (formChangesDue) return; // the form is ahead of this text
  if (answer.extends) showParents(answer.extends);
  if (answer.rules) showNumbers(answer.rules);
}

function faultItem(fault) {
  const place = element("button", { type: "button", onclick: () => box.goTo(fault) }, `Line ${fault.line}`);
  return element("li", { className: fault.warning ? "warning" : "" }, place, fault.warning ? " warning: " : " ", fault.message);
}

function showChanges(about) {
  byId("intro").textContent = about?.intro ?? "";
  byId("sentences").replaceChildren(...(about?.changes ?? []).map((sentence) => element("li", {}, sentence)));
  byId("unsound").hidden = Boolean(about);
  byId("incomparable").hidden = about?.intro !== "";
  offer(about?.pages ?? null);
}

// In turn, each on the text that the one before has left.
onFormChange((call, values) => {
  formChangesDue++;
  formChanges = formChanges.then(async () => {
    try {
      let text, answer;
      while (text !== box.text) {
        text = box.text;
        answer = await checker.ask(`form:${call}`, { text, ...values });
      }
      box.text = answer;
      say("form-refusal", "");
    } catch (error) {
      say("form-refusal", error.message);
    }
    formChangesDue--;
    check();
  });
});

// As a step in the tab's history, so that Back returns to the rules that were there.
function goTo(other) {
  writeAddress();
  history.pushState(null, "", location.pathname);
  open(other);
}

async function openFile(chosen) {
  const file = fileName(chosen.name);
  const bytes = new Uint8Array(await chosen.slice(0, built.mostBytes + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  try {
    goTo({ file, text: await checker.ask("answers:text_of", { file, base64 }) });
  } catch (error) {
    say("notice", error instanceof Refusal ? `The file was not opened. ${error.message}` : `That failed: ${error.message}`);
  }
}

function saveFile() {
  const href = URL.createObjectURL(new Blob([rules.text], { type: "application/yaml" }));
  element("a", { href, download: rules.file }).click();
}

async function copyLink() {
  const link = new URL(hashOf(rules), location).href;
  Object.assign(byId("link"), { value: link, hidden: false }).select();
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  say("notice", isCopied ? "The link is copied. It holds the rules themselves." : "Copy this link. It holds the rules themselves.");
}

const onPress = (id, action) => byId(id).addEventListener("click", action);
onPress("new", () => goTo(STARTER));
onPress("open", () => byId("file").click());
onPress("save", saveFile);
onPress("share", copyLink);
onPress("to-draft", () => goTo(draft.read() ?? STARTER));
onPress("as-draft", () => (draft.write(rules), showWhoseRules()));
onPress("retry", () => ((byId("failure").hidden = true), check()));
byId("file").addEventListener("change", ({ target }) => openFile(target.files[0]).then(() => (target.value = "")));
byId("language").addEventListener("change", check);
addEventListener("hashchange", openTheAddress);
addEventListener("storage", showWhoseRules);

byId("language").value = navigator.language.slice(0, 2);
byId("language").value ||= "en";
byId("house-rules").open = byId("deck").open = matchMedia("(min-width: 50rem)").matches;
setUpButtons(() => rules, checker);
openTheAddress();
check();
