import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, type StreamParser, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Line, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../listing/fault.ts";
import { STYLE } from "./highlighting.ts";
import { LONGEST_PROGRAM } from "./panels.ts";

interface EditorProps {
  readonly view: RefObject<EditorView | undefined>;
  readonly label: string;
  readonly words: StreamParser<unknown>;
  readonly text: string;
  /** Missing while the text is being checked, when the marks that there are stay with their lines. */
  readonly faults?: readonly Fault[];
  onType(text: string): void;
  onTooLong(): void;
}

const lineAt = ({ state: { doc } }: EditorView, line: number): Line => doc.line(Math.max(1, Math.min(line, doc.lines)));

function markOf(view: EditorView, { line, column = 1, message }: Fault): Diagnostic {
  const { from, to } = lineAt(view, line);
  return { from: Math.max(from, Math.min(from + column - 1, to - 1)), to, severity: "error", message };
}

export function goToFault(view: EditorView, fault: Fault): void {
  view.dispatch({ selection: { anchor: markOf(view, fault).from }, scrollIntoView: true });
  view.focus();
}

/** CodeMirror. Tab is left to move the focus, so that a keyboard can leave it. */
export function Editor(props: EditorProps): VNode {
  const { view, label, words, text, faults } = props;
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: text,
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightSpecialChars(),
        history(),
        // Ctrl+Enter is for running.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        StreamLanguage.define(words),
        syntaxHighlighting(STYLE),
        EditorView.lineWrapping,
        EditorView.darkTheme.of(true),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorState.changeFilter.of(({ newDoc }) => {
          if (newDoc.length > LONGEST_PROGRAM) latest.current.onTooLong();
          return newDoc.length <= LONGEST_PROGRAM;
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = docChanged && !transactions.some((each) => each.annotation(Transaction.remote));
          if (isTyped) latest.current.onType(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const { state, dispatch } = view.current as EditorView;
    if (state.doc.toString() === text) return;
    const changes = { from: 0, to: state.doc.length, insert: text };
    dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, annotations: Transaction.remote.of(true) });
  }, [text]);

  useLayoutEffect(() => {
    const editor = view.current as EditorView;
    const marks = faults?.map((fault) => markOf(editor, fault));
    if (marks) editor.dispatch(setDiagnostics(editor.state, marks));
  }, [faults]);

  return <div class="source" ref={parent} />;
}
