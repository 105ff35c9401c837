import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Page } from "../../ui/page.tsx";
import { linkFor } from "./address.ts";
import { CodeSheet } from "./code-sheet.tsx";
import { PALETTE } from "./palette/panel.tsx";
import type { Panel } from "./panel.ts";
import { LazyPlayground } from "./playground/lazy-playground.tsx";
import { PLAYGROUNDS } from "./playground/panels.ts";
import { SCREEN } from "./screen/panel.tsx";
import { SOUND } from "./sound/panel.tsx";
import { SPEAKER } from "./speaker/panel.tsx";
import { SPECTRUM } from "./spectrum/panel.tsx";
import { BringExample, OWN_ADDRESS, useDrafts, type Work } from "./use-drafts.ts";
import "./workbench.css";

const PANELS: readonly Panel[] = [PALETTE, SOUND, SCREEN, SPEAKER, SPECTRUM];
const TABS = [...PANELS, ...PLAYGROUNDS];
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

export default function Workbench(): VNode {
  const work = useDrafts(TABS);
  const { panel, settings, linkProblem } = work;

  useEffect(() => {
    if (settings === panel.initial || linkProblem) return undefined;
    const { hash } = location;
    const writeAddress = (): unknown =>
      location.hash === hash && history.replaceState(OWN_ADDRESS, "", linkFor(panel, settings));
    const timer = setTimeout(writeAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [settings, linkProblem]);

  const onBench = PANELS.find((each) => each === panel);
  return (
    <BringExample.Provider value={work.bringExample}>
      {onBench ? <Bench panel={onBench} work={work} /> : <LazyPlayground work={work} />}
    </BringExample.Provider>
  );
}

function Bench({ panel, work }: { panel: Panel; work: Work }): VNode {
  const { settings, linkProblem, storageProblem, change, bringBack } = work;
  const link = useMemo(() => linkFor(panel, settings), [panel, settings]);
  return (
    <Page
      name="Workbench"
      lead="Take the lid off the machines, and keep the code."
      problems={[linkProblem, storageProblem]}
    >
      <div class={`bench ${panel.machine}`}>
        <nav aria-label="Panels">
          {TABS.map(({ id, name, machine }) => (
            <a key={id} class={machine} href={`#/lab/${id}`} aria-current={id === panel.id ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <h2 class="unseen">{panel.name}</h2>
        <p class="about">
          {panel.lead}{" "}
          {bringBack && (
            <button type="button" onClick={bringBack}>
              Bring back your earlier work
            </button>
          )}
        </p>
        <panel.View
          settings={settings}
          change={change}
          listing={(code, replaySupport) => (
            <CodeSheet code={code} link={link}>
              {replaySupport}
            </CodeSheet>
          )}
        />
      </div>
    </Page>
  );
}
