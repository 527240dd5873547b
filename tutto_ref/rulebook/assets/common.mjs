// The playable page's scripts follow tutto.mjs in one inline module, in the order of their names, and share its scope.
// Users' text only ever goes into the page as text nodes.

const page = JSON.parse(document.getElementById("page-data").textContent);
const byId = (id) => document.getElementById(id);
const figure = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, page.thousands);
const below = (bound) => Math.floor(Math.random() * bound);
const thrown = (count) => Array.from({ length: count }, () => 1 + below(page.rules.dice.faces));

// As spec/text/en.yaml describes: a template may have a sentence for each value, and a blank may name a unit.
function fill(template, values) {
  const sentence = typeof template === "string" ? template : (template[values.value] ?? template.other);
  return sentence.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, unit) => {
    const value = values[name];
    return unit ? fill(page.units[unit], { value }) : typeof value === "number" ? figure(value) : value;
  });
}

const say = (key, values = {}) => fill(page.words[key], values);

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const copyOf = (template, place) => byId(template).content.children[place].cloneNode(true);
const diePicture = (face, kept = false) => copyOf(kept ? "kept-dice" : "plain-dice", face - 1);

function dieButton(face, label, onPress) {
  const button = element("button", diePicture(face));
  button.type = "button";
  button.setAttribute("aria-label", label);
  button.addEventListener("click", () => onPress(button));
  return button;
}
