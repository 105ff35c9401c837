import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Watch } from "../../player/replay/watch.tsx";
import { useSolver } from "../../player/solver/use-solver.ts";
import { Trial } from "../../player/trial.tsx";
import { textInLink } from "../../ui/link.ts";
import { Page } from "../../ui/page.tsx";
import { usePageTitle } from "../../ui/use-page-title.ts";
import { useSubpage } from "../../ui/use-subpage.ts";
import { Art } from "./art.tsx";
import { nameOf } from "./draft.ts";
import { type Linked, readLinked } from "./level-link.ts";
import { Clearance, PlayButtons } from "./play-panel.tsx";
import { type Proof, useProof } from "./proof.ts";
import "./shared-level.css";

interface SharedLevelProps {
  /** The packed part of the link. */
  readonly path: string;
  onEdit(linked: Linked): void;
}

const describe = ({ by }: Proof, where: string): string =>
  `${by === "maker" ? "Its maker" : "The solver"} has cleared it${where}.`;

function Heading({ name, kind }: { name: string; kind: string }): VNode {
  usePageTitle(name);
  return (
    <hgroup>
      <p class="origin">A {kind} for you</p>
      <h1>{name}</h1>
    </hgroup>
  );
}

function LevelCard({ linked, onEdit }: { linked: Linked } & Pick<SharedLevelProps, "onEdit">): VNode {
  const { draft } = linked;
  const solver = useSolver();
  const proof = useProof(draft, linked.proof);
  const away = useSubpage<VNode>();
  if (away.shown) return away.shown;

  return (
    <div class="cabinet editor shared-level" data-pad="menu">
      <header>
        <a class="button" href="#/" data-back>
          ‹ Arcade
        </a>
        <button type="button" onClick={() => onEdit(linked)}>
          Keep and edit a copy
        </button>
      </header>
      <main class={draft.kind.machine}>
        <section class="inlay">
          <Heading name={nameOf(draft)} kind={draft.kind.name} />
          <PlayButtons
            draft={draft}
            onPlay={(id) => away.open(<Trial id={id} level={draft.text} onLeave={away.close} />)}
          />
          <ul class="remarks" aria-live="polite">
            {draft.faults().length > 0 && <li class="warning">It is not finished, so it cannot be played yet.</li>}
            {draft.faults().map(({ text }) => (
              <li key={text} class="fault">
                {text}
              </li>
            ))}
            {proof === "failed" && <li class="warning">The run that came with this link does not clear it.</li>}
          </ul>
          {proof === "checking" ? (
            <p role="status">Checking the run that came with it…</p>
          ) : (
            <Clearance
              draft={draft}
              solver={solver}
              proof={typeof proof === "object" ? proof : undefined}
              describe={describe}
              onWatch={(replay) => away.open(<Watch replay={replay} isTrial onBack={away.close} />)}
            />
          )}
        </section>
        <div class="picture" role="img" aria-label={`The ${draft.kind.name}`}>
          <Art of={draft} cut={() => draft.cutting(true)} />
        </div>
      </main>
    </div>
  );
}

function levelIn(path: string): Linked | Error {
  try {
    return readLinked(textInLink(path));
  } catch (error) {
    return error as Error;
  }
}

/** The level that a link holds, to be played. Nothing here can change it. */
export function SharedLevel({ path, onEdit }: SharedLevelProps): VNode {
  const linked = useMemo(() => levelIn(path), [path]);
  if (!(linked instanceof Error)) return <LevelCard key={path} linked={linked} onEdit={onEdit} />;
  return (
    <Page
      name="Shared level"
      lead="Ask whoever sent this for the whole link, or for the file."
      problems={[linked.message]}
    >
      <a href="#/editor">Open the level editor</a>
    </Page>
  );
}
