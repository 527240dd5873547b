// The page. It joins the text, the form and the buttons to Python.
import { built, byId, element, onPress, say } from "./dom.js";
import { clearForm, finishTyping, onFormChange, showForm } from "./form.js";
import { reopenThePage } from "./frame.js";
import * as kept from "./keeping.js";
import { fileName, hashOf, linkIsCutShort } from "./links.js";
import { Python, Refusal } from "./python.js";
import { language } from "./storage.js";
import { TextBox } from "./text.js";
import { noteText, offer, setUpButtons } from "./trying.js";
import { showCheck, showFailure, showLoading, showThatACheckIsDue } from "./verdict.js";

const PAUSE_MS = 150; // in the typing, before a check

const checker = new Python(built.filesForACheck, showLoading);
const complete = (before) => checker.ask("completion:completions", { before, labels }).catch(() => []);
const box = new TextBox(byId("text"), edit, complete);

let labels = {}; // of the cards and combinations, when the rules were last sound
let pause = null;
let isChecking = false;
let formChanges = Promise.resolve(); // until all that the form has asked for is in the text
let formChangesDue = 0;
let timesOpened = 0;

function open(rules) {
  clearForm();
  timesOpened++;
  kept.keepOther(rules);
  box.start(rules.text);
  checkSoon();
}

function edit(text) {
  kept.keepEdited(text);
  checkSoon();
}

function checkSoon() {
  say("notice", "");
  if (!formChangesDue) say("form-note", "");
  byId("link").hidden = true;
  noteText(kept.rules.text);
  showThatACheckIsDue();
  clearTimeout(pause);
  pause = setTimeout(checkNow, PAUSE_MS);
}

function checkNow() {
  clearTimeout(pause);
  kept.keepInTheAddress();
  check();
}

// One at a time. If the text has changed meanwhile, the answer is dropped and the new text is checked.
async function check() {
  if (isChecking) return;
  const asked = { ...kept.rules, language: byId("language").value };
  const isOutdated = () => JSON.stringify(asked) !== JSON.stringify({ ...kept.rules, language: byId("language").value });
  isChecking = true;
  showThatACheckIsDue();
  try {
    const answer = await checker.ask("answers:check", asked);
    if (!isOutdated() && !formChangesDue) show(answer, asked.language);
  } catch (error) {
    showFailure(error.message, box);
    offer(null);
  }
  isChecking = false;
  if (isOutdated()) check();
}

function show(answer, inLanguage) {
  labels = answer.rules?.labels ?? labels;
  if (answer.form) showForm(answer.form);
  byId("controls").disabled = !answer.form;
  offer(answer.rules?.pages ?? null);
  showCheck(answer, inLanguage, box);
  reopenThePage();
}

// Python changes the text. It is asked again if that was typed in meanwhile, and not at all if other rules were opened.
async function changeByTheForm(choice, isFinal, opened) {
  try {
    let text, answer;
    while (text !== box.text && opened === timesOpened) {
      text = box.text;
      answer = await checker.ask("form:changed", { text, ...choice });
    }
    if (opened !== timesOpened) return;
    box.text = answer.text;
    if (answer.note || choice.control === "set_field") say("form-note", answer.note);
  } catch (error) {
    if (isFinal) say("form-note", error.message);
  }
}

onFormChange((choice, isFinal) => {
  const opened = timesOpened;
  formChangesDue++;
  showThatACheckIsDue();
  formChanges = formChanges.then(async () => {
    await changeByTheForm(choice, isFinal, opened);
    formChangesDue--;
    checkNow(); // also after a refusal, which leaves the form to be put back
  });
});

// With what was entered just before a button was pressed.
async function currentRules() {
  finishTyping();
  await formChanges;
  return kept.rules;
}

// As a step in the tab's history, so that Back returns to the rules that were there.
async function goTo(rules) {
  await currentRules();
  kept.keepInTheAddress();
  history.pushState(null, "", location.pathname);
  open(rules);
}

function openTheAddress() {
  open(kept.rulesAtTheAddress());
  if (linkIsCutShort()) say("notice", "The link was cut short on its way, so its rules were not opened. Ask for it again, or for the file.");
}

async function openFile(chosen) {
  const file = fileName(chosen.name);
  try {
    const bytes = new Uint8Array(await chosen.slice(0, built.mostBytes + 1).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    await goTo({ file, text: await checker.ask("answers:text_of", { file, base64 }) });
  } catch (error) {
    say("notice", `The file was not opened${error instanceof Refusal ? "." : ":"} ${error.message}`);
  }
  byId("file").value = ""; // so that the same file can be chosen again
}

async function saveFile() {
  const { file, text } = await currentRules();
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  element("a", { href, download: file }).click();
  kept.noteACopy();
}

async function copyLink() {
  const link = new URL(hashOf(await currentRules()), location).href;
  Object.assign(byId("link"), { value: link, hidden: false }).select();
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  say("notice", `${isCopied ? "The link is copied" : "Copy this link"}. It holds the rules themselves.`);
  kept.noteACopy();
}

onPress("new", () => goTo(kept.STARTER));
onPress("open", () => byId("file").click());
onPress("save", saveFile);
onPress("share", copyLink);
onPress("to-draft", () => goTo(kept.draftOrStarter()));
onPress("as-draft", kept.keepAsTheDraft);
for (const id of ["notice", "form-note"]) onPress(id, () => say(id, ""));
onPress("to-faults", () => byId("text").scrollIntoView());
byId("file").addEventListener("change", ({ target }) => openFile(target.files[0]));
byId("language").addEventListener("change", ({ target }) => {
  language.write(target.value);
  check();
});
addEventListener("hashchange", openTheAddress);

byId("language").value = language.read() ?? navigator.language.slice(0, 2);
byId("language").value ||= "en";
byId("house-rules").open = matchMedia("(min-width: 50rem)").matches;
setUpButtons(currentRules, checker);
openTheAddress();
check();
