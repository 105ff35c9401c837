import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { textInLink } from "../link.ts";
import { PixelText } from "../pixel-text.tsx";
import { Trial, Watch } from "../player/trial.tsx";
import { usePageTitle } from "../use-page-title.ts";
import { Desktop } from "./desktop.tsx";
import { Beginnings, Gallery } from "./gallery.tsx";
import { readDrawing } from "./kinds.ts";
import { Share } from "./share.tsx";
import { useDesk } from "./use-desk.ts";
import { useSolver } from "./use-solver.ts";
import "./editor.css";
import "./palette.css";
import "./board.css";
import "./card.css";
import "./gallery.css";
import "./small-screens.css";

const DIALOGS = ["New", "My levels", "Share"] as const;

/** `path` is what follows "#/editor/" in the address: a shared level, if anything. */
export default function Editor({ path }: { path: string }): VNode {
  usePageTitle("Level editor");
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
      <header>
        <a class="button" href="#/" data-back>
          ‹ Arcade
        </a>
        <h1>
          <PixelText text="LEVEL EDITOR" />
        </h1>
        <nav aria-label="Levels">
          {DIALOGS.map((name) => (
            <button type="button" key={name} onClick={() => setDialog(name)}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {[desk.problem, linkFault].map(
          (problem) =>
            problem && (
              <p key={problem} class="notice" role="alert">
                {problem}
              </p>
            ),
        )}
        <Desktop
          desk={desk}
          solver={solver}
          tool={tool}
          onTool={setTool}
          onPlay={(id) => setAway(<Trial id={id} level={drawing.text} onLeave={comeBack} />)}
          onWatch={(replay) => setAway(<Watch replay={replay} onLeave={comeBack} />)}
        />
      </main>
      {dialog === "New" && <Beginnings desk={desk} onClose={close} />}
      {dialog === "My levels" && <Gallery desk={desk} onClose={close} />}
      {dialog === "Share" && <Share drawing={drawing} onClose={close} />}
    </div>
  );
}
