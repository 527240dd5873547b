// The box in which the YAML is typed.
import { acceptCompletion, autocompletion, closeCompletion, selectedCompletion } from "@codemirror/autocomplete";
import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { indentService, StreamLanguage } from "@codemirror/language";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

const LONGEST_COLOURED = 300; // characters in a line

// A stranger's text must not hang the page. This mode takes quadratic time over a line, and the newer one, which builds a
// tree, runs out of stack on deep brackets.
const colouring = StreamLanguage.define({
  ...yaml,
  token: (line, state) => (line.string.length > LONGEST_COLOURED ? line.skipToEnd() : yaml.token(line, state)),
});

// Under a key that has no value yet, or beside the key of a list's item. Otherwise it stays as it was.
function indentOfANewLine(context, at) {
  const { text } = context.lineAt(at, -1);
  const indent = text.match(/^ *(- +(?=\w+:))?/)[0].length;
  return text.split(" #")[0].trimEnd().endsWith(":") ? indent + context.unit : indent;
}

// Or Enter would accept it, and seem to do nothing.
function dropASuggestionThatIsTyped(view) {
  const { state } = view;
  const word = state.sliceDoc(0, state.selection.main.head).split(/[^\w-]/).at(-1);
  const suggestion = selectedCompletion(state);
  if (suggestion?.label === word && !suggestion.apply) closeCompletion(view);
  return false;
}

export class TextBox {
  // `complete` is given the text before a word, and promises what that word may be.
  constructor(parent, onChange, complete) {
    const suggest = async (context) => {
      const word = context.matchBefore(/[\w-]*/);
      if (!/\w/.test(word.text) && !context.explicit) return null;
      const options = await complete(context.state.sliceDoc(0, word.from));
      return { from: word.from, options, validFor: /^[\w-]*$/ };
    };
    this.extensions = [
      Prec.highest(keymap.of([{ key: "Enter", run: dropASuggestionThatIsTyped }])),
      basicSetup,
      colouring,
      indentService.of(indentOfANewLine),
      lintGutter(),
      autocompletion({ override: [suggest], icons: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The rules as YAML" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange(this.text)),
    ];
    this.view = new EditorView({ parent });
  }

  // With nothing to undo: that would bring back other rules, as if they were an edit of these.
  start(text) {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
  }

  get text() {
    return this.view.state.doc.toString();
  }

  // Only what differs is replaced, so that the cursor and the scrolling stay. It is one step to undo.
  set text(text) {
    const old = this.text;
    if (text === old) return;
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
