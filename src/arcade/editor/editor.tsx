import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { textInLink } from "../link.ts";
import { PageHeader } from "../page.tsx";
import { Trial } from "../player/trial.tsx";
import { Problem } from "../problem.tsx";
import { Watch } from "../replays/watch.tsx";
import { Share } from "../share.tsx";
import { Desktop } from "./desktop.tsx";
import type { Drawing } from "./drawing.ts";
import { Beginnings, Gallery } from "./gallery.tsx";
import { readDrawing } from "./kinds.ts";
import { useDesk } from "./use-desk.ts";
import { useSolver } from "./use-solver.ts";
import "./editor.css";
import "./palette.css";
import "./board.css";
import "./card.css";
import "./gallery.css";
import "./small-screens.css";

const DIALOGS = ["New", "My levels", "Share"] as const;

function fileNameOf({ name, kind }: Drawing): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [kind.id];
  return `${words.join("-")}.txt`;
}

/** `path` is what follows "#/editor/" in the address: a shared level, if anything. */
export default function Editor({ path }: { path: string }): VNode {
  const desk = useDesk();
  const solver = useSolver();
  const [dialog, setDialog] = useState<(typeof DIALOGS)[number]>();
  /** A game or a replay, shown in place of the page. */
  const [away, setAway] = useState<VNode>();
  const [tool, setTool] = useState<string>();
  const [linkFault, setLinkFault] = useState<string>();
  const { drawing } = desk;
  const [close, comeBack] = [() => setDialog(undefined), () => setAway(undefined)];

  // What the solver found holds until more than the name is changed.
  useLayoutEffect(solver.cancel, [drawing.renamed("").text]);

  useLayoutEffect(() => {
    setLinkFault(undefined);
    if (!path) return;
    try {
      desk.add(readDrawing(textInLink(path)));
      close();
      comeBack();
      // Otherwise a reload would bring back the level as it was sent.
      location.replace("#/editor");
    } catch (error) {
      setLinkFault((error as Error).message);
    }
  }, [path]);

  if (away) return away;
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
        <Problem text={desk.problem} />
        <Problem text={linkFault} />
        <Desktop
          desk={desk}
          solver={solver}
          tool={tool}
          onTool={setTool}
          onPlay={(id) => setAway(<Trial id={id} level={drawing.text} onLeave={comeBack} />)}
          onWatch={(replay) => setAway(<Watch replay={replay} onBack={comeBack} />)}
        />
      </main>
      {dialog === "New" && <Beginnings desk={desk} onClose={close} />}
      {dialog === "My levels" && <Gallery desk={desk} onClose={close} />}
      {dialog === "Share" && (
        <Share
          what={drawing.kind.name}
          text={drawing.text}
          page="editor"
          fileName={fileNameOf(drawing)}
          onClose={close}
        />
      )}
    </div>
  );
}
