import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Page } from "../page.tsx";
import { linkFor, settingsIn } from "./address.ts";
import { CodeSheet } from "./code-sheet.tsx";
import { PALETTE } from "./palette/panel.tsx";
import type { Panel } from "./panel.ts";
import { SCREEN } from "./screen/panel.tsx";
import { SOUND } from "./sound/panel.tsx";
import { SPEAKER } from "./speaker/panel.tsx";
import { SPECTRUM } from "./spectrum/panel.tsx";
import "./lab.css";

const PANELS: readonly Panel[] = [PALETTE, SOUND, SCREEN, SPEAKER, SPECTRUM];
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

interface Bench {
  readonly panel: Panel;
  /** The settings of each panel that has been touched, so that looking at another loses nothing. */
  readonly work: Readonly<Record<string, object>>;
  readonly problem?: string;
}

/** It reads the address for itself, because the arcade does not hear of those that the workbench writes. */
function follow(work: Bench["work"]): Bench {
  const [, id, packed] = location.hash.replace(/^#\/?/, "").split("/");
  const panel = id ? PANELS.find((each) => each.id === id.toLowerCase()) : PANELS[0];
  if (!panel) return { panel: PANELS[0], work, problem: `The workbench has no panel called “${id}”.` };
  try {
    return { panel, work: packed ? { ...work, [panel.id]: settingsIn(packed, panel) } : work };
  } catch (error) {
    return { panel, work, problem: (error as Error).message };
  }
}

export default function Lab(): VNode {
  const [bench, setBench] = useState(() => follow({}));
  const { panel, work, problem } = bench;
  const settings = work[panel.id] ?? panel.initial;
  const link = useMemo(() => linkFor(panel, settings), [panel, settings]);

  useLayoutEffect(() => {
    const followAddress = (): void => setBench((before) => follow(before.work));
    addEventListener("hashchange", followAddress);
    return () => removeEventListener("hashchange", followAddress);
  }, []);

  useEffect(() => {
    if (settings === panel.initial || problem) return undefined;
    const { hash } = location;
    const timer = setTimeout(() => location.hash === hash && history.replaceState(null, "", link), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [bench]);

  const change = (part: object): void =>
    setBench(({ panel, work }) => ({
      panel,
      work: { ...work, [panel.id]: { ...panel.initial, ...work[panel.id], ...part } },
    }));

  return (
    <Page name="Workbench" lead="Take the lid off the machines, and keep the code." problems={[problem]}>
      <div class={`bench ${panel.machine}`}>
        <nav aria-label="Panels">
          {PANELS.map(({ id, name, machine }) => (
            <a key={id} class={machine} href={`#/lab/${id}`} aria-current={id === panel.id ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        <h2 class="unseen">{panel.name}</h2>
        <p class="about">{panel.lead}</p>
        <panel.View
          settings={settings}
          change={change}
          listing={(code, extras) => (
            <CodeSheet code={code} link={link}>
              {extras}
            </CodeSheet>
          )}
        />
      </div>
    </Page>
  );
}
