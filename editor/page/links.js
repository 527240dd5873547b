// Rules are the name of a `file` and a `text`. A link holds both.

// The name may be a stranger's, and is given to Python and to a download. JSON is YAML too.
export function fileName(name) {
  const stem = name.replace(/\.(ya?ml|json|txt)$/i, "").replace(/[\\/:*?"<>|\p{C}]/gu, " ").replace(/^[\s.]+/, "");
  return `${[...stem].slice(0, 50).join("").trim() || "house-rule"}.yaml`;
}

// The last word shows that the link is whole: a part of some rules is often sound, and another game.
export const hashOf = ({ file, text }) => `#${new URLSearchParams({ file, rules: text })}&end`;

const parts = () => new URLSearchParams(location.hash.slice(1));

export const linkIsCutShort = () => Boolean(location.hash) && !parts().has("end");

export function linkedRules() {
  if (!parts().has("rules") || linkIsCutShort()) return null;
  return { file: fileName(parts().get("file") ?? ""), text: parts().get("rules").replace(/\r\n?/g, "\n") };
}
