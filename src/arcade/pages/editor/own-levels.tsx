import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Replay } from "../../../core/replay/replay-file.ts";
import { Watch } from "../../player/replay/watch.tsx";
import { useSolver } from "../../player/solver/use-solver.ts";
import { Trial } from "../../player/trial.tsx";
import { readTextFile } from "../../ui/file-button.tsx";
import { PageHeader } from "../../ui/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import { Share } from "../../ui/share.tsx";
import { useDropped } from "../../ui/use-dropped.ts";
import { useSubpage } from "../../ui/use-subpage.ts";
import type { Draft } from "./draft.ts";
import { EditorLayout } from "./editor-layout.tsx";
import { Beginnings, Gallery } from "./gallery.tsx";
import { readDraft } from "./kinds.ts";
import { writeLinked } from "./level-link.ts";
import { Clearance, PlayButtons } from "./play-panel.tsx";
import { encodeProof, type Proof, useProof } from "./proof.ts";
import type { EditorState } from "./use-editor.ts";

const DIALOGS = ["New", "My levels", "Share"] as const;

function fileNameOf({ name, kind }: Draft): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [kind.id];
  return `${words.join("-")}.txt`;
}

const describe = ({ by }: Proof, where: string): string =>
  `${by === "maker" ? "Cleared by its maker" : "The solver has cleared it"}${where}. Its link carries that run.`;

function noteFor(draft: Draft, proof?: Proof): string {
  if (draft.faults().length) return "It is not finished, so it cannot be played yet.";
  return proof
    ? "It also carries the run that cleared it."
    : "Play it to the end, or ask “Can it be done?”, and the link will carry that run.";
}

/** The editor itself, with the player's own levels. */
export function OwnLevels({ editor }: { editor: EditorState }): VNode {
  const { draft } = editor;
  const solver = useSolver((replay) => editor.prove(encodeProof({ by: "solver", replay })));
  const checked = useProof(draft, editor.proof);
  const proof = typeof checked === "object" ? checked : undefined;
  const away = useSubpage<VNode>();
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]>();
  const [tool, setTool] = useState<string>();
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const close = (): void => setDialog(undefined);

  // What the solver found holds until more than the name is changed.
  useLayoutEffect(solver.cancel, [editor.id, draft.renamed("").text]);

  useDropped("editor", async (files) => {
    close();
    away.close();
    const refused: string[] = [];
    for (const file of files) {
      await readTextFile(file, {
        kinds: ["level", "sheet"],
        onText: (text) => editor.add(readDraft(text)),
        onFailure: (message) => refused.push(message),
      });
    }
    setRefusals(refused);
  });

  function play(id: string): void {
    const onCleared = (replay: Replay): void => editor.prove(encodeProof({ by: "maker", replay }));
    away.open(<Trial id={id} level={draft.text} onCleared={onCleared} onLeave={away.close} />);
  }

  if (away.shown) return away.shown;
  return (
    <div class="cabinet editor" data-pad="menu">
      <PageHeader name="Level editor">
        <nav aria-label="Levels">
          {DIALOGS.map((name) => (
            <button type="button" key={name} onClick={() => setDialog(name)}>
              {name}
            </button>
          ))}
        </nav>
      </PageHeader>
      <main>
        <Problem text={editor.problem} />
        {refusals.map((text) => (
          <Problem key={text} text={text} />
        ))}
        <EditorLayout
          editor={editor}
          unreached={solver.search.stage === "failed" ? solver.search.squares : []}
          tool={tool}
          onTool={setTool}
        >
          <PlayButtons draft={draft} onPlay={play} />
          <Clearance
            draft={draft}
            solver={solver}
            proof={proof}
            describe={describe}
            onWatch={(replay) => away.open(<Watch replay={replay} isTrial onBack={away.close} />)}
          />
        </EditorLayout>
      </main>
      {dialog === "New" && <Beginnings editor={editor} onClose={close} />}
      {dialog === "My levels" && <Gallery editor={editor} onClose={close} />}
      {dialog === "Share" && (
        <Share
          what={draft.kind.name}
          text={draft.text}
          linked={writeLinked(draft, proof)}
          note={noteFor(draft, proof)}
          page="editor"
          fileName={fileNameOf(draft)}
          onClose={close}
        />
      )}
    </div>
  );
}
