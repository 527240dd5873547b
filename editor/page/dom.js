export const byId = (id) => document.getElementById(id);

// Strings among the children become text, never markup.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// An empty text hides the place.
export function say(id, text) {
  Object.assign(byId(id), { textContent: text, hidden: !text });
}

export const onPress = (id, action) => byId(id).addEventListener("click", action);

export const built = JSON.parse(byId("built").textContent);
