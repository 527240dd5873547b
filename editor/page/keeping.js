// Where rules are kept: in the link, in this tab, and as the browser's one draft. Rules are a `file` name and a `text`.

const KEY = `tutto editor at ${location.pathname.replace(/[^/]*$/, "")}`;
const USUAL_FILE = "house-rule";

export const STARTER = {
  file: `${USUAL_FILE}.yaml`,
  text: "# A house rule lists only what differs from the game that it extends.\nname: My house rule\nextends: tutto\n",
};

// The name may be a stranger's, and is given to Python and to a download. JSON is YAML too.
export function fileName(name) {
  const stem = name.replace(/\.(ya?ml|json|txt)$/i, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, (gap) => (/^[ _.-]$/.test(gap) ? gap : " "));
  return `${[...stem.replace(/^[ _.-]+/, "")].slice(0, 50).join("").trim() || USUAL_FILE}.yaml`;
}

// The last word shows that the link is whole: a part of some rules is often sound, and another game.
export const hashOf = ({ file, text }) => `#${new URLSearchParams({ file, rules: text })}&end`;

export function rulesInTheLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (!parts.has("rules")) return null;
  return { file: fileName(parts.get("file") ?? ""), text: parts.get("rules").replace(/\r\n?/g, "\n"), isCut: !parts.has("end") };
}

// A browser may refuse storage, or have no room.
function place(storage) {
  return {
    read() {
      try {
        const stored = JSON.parse(window[storage].getItem(KEY));
        return typeof stored.text === "string" ? { ...stored, file: fileName(stored.file) } : null;
      } catch {
        return null;
      }
    },
    write(rules) {
      try {
        window[storage].setItem(KEY, JSON.stringify(rules));
      } catch {}
    },
  };
}

export const draft = place("localStorage");
export const tab = place("sessionStorage"); // with the `hash` of its address, which may lag behind the typing
