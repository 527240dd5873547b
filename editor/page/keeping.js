// The rules of this tab. They are kept for a reload, in the tab's address, and as the draft if that is what they are.
import { built, byId } from "./dom.js";
import { hashOf, linkedRules } from "./links.js";
import { draft, tab } from "./storage.js";

export const STARTER = {
  file: "house-rule.yaml",
  text: "# List only what differs from the game.\nname: My house rule\nextends: tutto\n",
};

export let rules = STARTER;
let draftItCameFrom = null; // the text of the draft, as this tab opened or last stored it
let hasEdits = false; // since the rules were opened, saved or copied

const isAsTheDraft = () => draft.read()?.text === rules.text;

// An edit replaces the draft only if it is an edit of the draft. So no link, file or other tab replaces it.
const mayReplaceTheDraft = () => !draft.read() || draft.read().text === draftItCameFrom;

export function keepOther(other) {
  rules = { file: other.file, text: other.text };
  draftItCameFrom = isAsTheDraft() ? rules.text : null;
  hasEdits = Boolean(other.hasEdits);
  keepForAReload();
}

export function keepEdited(text) {
  rules = { file: rules.file, text };
  hasEdits = true;
  if (mayReplaceTheDraft()) keepAsTheDraft();
  keepForAReload();
}

export function keepAsTheDraft() {
  byId("unstored").hidden = draft.write(rules);
  draftItCameFrom = draft.read()?.text;
  showWhoseTheyAre();
}

export function noteACopy() {
  hasEdits = false;
  keepForAReload();
}

// Browsers allow this only so often, so the address lags behind the typing.
export function keepInTheAddress() {
  const isUntouched = rules.text === STARTER.text && !draft.read();
  if (!isUntouched && rules.text.length <= built.mostBytes) history.replaceState(history.state, "", hashOf(rules));
  keepForAReload();
}

function keepForAReload() {
  tab.write({ ...rules, hasEdits, hash: location.hash });
  showWhoseTheyAre();
}

export const draftOrStarter = () => draft.read() ?? STARTER;

export function rulesAtTheAddress() {
  const beforeAReload = tab.read();
  if (beforeAReload?.hash === location.hash) return beforeAReload;
  return linkedRules() ?? draftOrStarter();
}

function showWhoseTheyAre() {
  byId("not-the-draft").hidden = mayReplaceTheDraft();
}

addEventListener("storage", showWhoseTheyAre);
addEventListener("beforeunload", (event) => hasEdits && !isAsTheDraft() && event.preventDefault());
