// The box in which the YAML is typed.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

export class TextBox {
  // `complete` is given the text before a word, and promises what that word may be.
  constructor(parent, onChange, complete) {
    const suggest = async (context) => {
      const word = context.matchBefore(/[\w-]*/);
      if (!/\w/.test(word.text) && !context.explicit) return null;
      const options = await complete(context.state.sliceDoc(0, word.from));
      return { from: word.from, options, validFor: /^[\w-]*$/ };
    };
    const extensions = [
      basicSetup,
      yaml(),
      lintGutter(),
      autocompletion({ override: [suggest], icons: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The rules as YAML" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  // Only what differs is replaced, so that the cursor and the scrolling stay. It is one step to undo.
  set text(text) {
    const old = this.text;
    const most = Math.min(old.length, text.length);
    let from = 0;
    let rest = 0;
    while (from < most && old[from] === text[from]) from++;
    while (from + rest < most && old.at(-1 - rest) === text.at(-1 - rest)) rest++;
    const changes = { from, to: old.length - rest, insert: text.slice(from, text.length - rest) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  mark(faults) {
    const marks = faults.map((fault) => ({ ...this.wordAt(fault), message: fault.message, severity: fault.warning ? "warning" : "error" }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  goTo(fault) {
    this.view.dispatch({ selection: { anchor: this.wordAt(fault).from }, scrollIntoView: true });
    this.view.focus();
  }

  // Python counts an emoji as one column, and JavaScript as two.
  wordAt({ line, column }) {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const start = [...text].slice(0, column - 1).join("").length;
    return { from: from + start, to: from + start + text.slice(start).match(/^.?[^\s:,\]}]*/u)[0].length };
  }
}
