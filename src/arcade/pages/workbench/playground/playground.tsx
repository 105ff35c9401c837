import type { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DiscPlayer } from "../../../player/disc/disc-player.tsx";
import { idFor } from "../../../storage/disc-ids.ts";
import type { Disc } from "../../../storage/disc-store.ts";
import { PageHeader } from "../../../ui/page.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { FaultList } from "../fault-list.tsx";
import type { Fault } from "../listing/fault.ts";
import { Presets } from "../presets.tsx";
import type { Work } from "../use-drafts.ts";
import { useJob } from "../use-job.ts";
import { Editor, goToFault } from "./editor.tsx";
import { LANGUAGES } from "./languages.ts";
import { Offers } from "./offers.tsx";
import { LONGEST_PROGRAM } from "./panels.ts";
import "./playground.css";

interface Run {
  /** Tells one run of the same text from the next. */
  readonly startedMs: number;
  readonly text: string;
  readonly id: string;
  readonly disc: Disc;
}

const TOO_LONG = `That was left out: a program may have ${LONGEST_PROGRAM.toLocaleString("en")} characters.`;

/** A whole program beside its screen. On a small screen they take turns. */
export function Playground({ work }: { work: Work }): VNode {
  const { panel, linkProblem, storageProblem, bringBack } = work;
  const { text } = work.settings as { text: string };
  const language = LANGUAGES[panel.id];
  const view = useRef<EditorView | undefined>(undefined);
  const { answer: mistakes = [], isFresh, failure } = useJob(language.check, text);
  const [isWanted, setWanted] = useState(false);
  const [run, setRun] = useState<Run>();
  const [stoppedBy, setStoppedBy] = useState<{ text: string; fault: Fault }>();
  const [problem, setProblem] = useState<string>();

  const fault = stoppedBy?.text === text ? stoppedBy.fault : undefined;
  const faults = useMemo(
    () => (fault ? [fault, ...mistakes.filter(({ line }) => line !== fault.line)] : mistakes),
    [mistakes, fault],
  );
  const fatal = mistakes.find(({ isFatal }) => isFatal);
  const show = (shown: Fault): void => goToFault(view.current as EditorView, shown);

  function type(typed: string): void {
    setProblem(undefined);
    work.change({ text: typed });
  }

  async function start(): Promise<void> {
    const disc = language.discOf(text);
    setRun({ startedMs: performance.now(), text, disc, id: await idFor(disc) });
    setStoppedBy(undefined);
  }

  // Run waits for the check of what was last typed.
  useLayoutEffect(() => {
    if (!isWanted || !isFresh) return;
    setWanted(false);
    if (fatal) show(fatal);
    else start().catch((error: Error) => setProblem(error.message));
  }, [isWanted, isFresh]);

  // Only once the editor is back in view can it take the focus.
  useLayoutEffect(() => run && (() => void requestAnimationFrame(() => view.current?.focus())), [!run]);

  function onState(state: unknown): void {
    const found = run && language.faultIn(state, run.text);
    if (!found) return;
    const isKnown = (old?: Fault): boolean => old?.line === found.line && old.message === found.message;
    setStoppedBy((old) => (isKnown(old?.fault) ? old : { text: run.text, fault: found }));
  }

  /** The game listens to the whole window, so the keys that are pressed here go no further. */
  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    setWanted(true);
  }

  const stop = (): void => setRun(undefined);
  return (
    <div class={`playground ${panel.machine}`} data-pad={run ? undefined : "menu"}>
      <section class="desk" aria-label="Program" onKeyDown={onKeyDown}>
        <PageHeader name={panel.name}>
          <a href="#/lab">Workbench</a>
        </PageHeader>
        <div class="buttons">
          <button type="button" class="primary" title="Ctrl+Enter" onClick={() => setWanted(true)}>
            Run
          </button>
          <button type="button" disabled={!run} onClick={stop}>
            Stop
          </button>
          <Offers panel={panel} text={text} language={language} />
        </div>
        <div class="buttons">
          <Presets label="Try" presets={{ ...language.games, New: language.blank }} current={text} onChoose={type} />
          {bringBack && (
            <button type="button" onClick={bringBack}>
              Bring back your earlier work
            </button>
          )}
        </div>
        <Problem text={problem ?? linkProblem ?? storageProblem ?? failure} />
        <Editor
          view={view}
          label={panel.name}
          words={language.words}
          text={text}
          faults={isFresh ? faults : undefined}
          onType={type}
          onTooLong={() => setProblem(TOO_LONG)}
        />
        <FaultList faults={faults} onChoose={show} />
      </section>
      {run ? (
        <DiscPlayer key={run.startedMs} id={run.id} trial={{ disc: run.disc, onState, onStop: stop }} />
      ) : (
        <main>
          <p>
            Type or paste a program, or try a game. Then press Run, or <kbd>Ctrl</kbd> <kbd>Enter</kbd>.
          </p>
          <p>{language.hint} Your work is saved as you type.</p>
        </main>
      )}
    </div>
  );
}
