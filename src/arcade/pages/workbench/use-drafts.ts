import { createContext } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { DRAFTS } from "../../storage/draft-store.ts";
import { readSettings, settingsIn, writeSettings } from "./address.ts";
import type { PanelFormat } from "./panel.ts";

/** Makes a change that brings in an example. What the player had made is put by, and not lost. */
export const BringExample = createContext((change: () => void): void => change());

/** The panel that is open, and its settings. Every change is saved as it is made. */
export interface Work {
  readonly panel: PanelFormat;
  readonly settings: object;
  readonly linkProblem?: string;
  readonly storageProblem?: string;
  change(part: object): void;
  bringExample(change: () => void): void;
  /** Given if something of the player's own has been put by. Each call brings back the next. */
  readonly bringBack?: () => void;
}

/** The state of a history entry whose address the workbench wrote itself, which may be a moment behind the draft. */
export const OWN_ADDRESS = "workbench";

/** `panels` has the usual one first. */
export function useDrafts(panels: readonly PanelFormat[]): Work {
  const [storageProblem, setStorageProblem] = useState<string>();
  const store = useMemo(() => DRAFTS.open(setStorageProblem), []);
  const isExample = useRef(false);
  const [shown, setShown] = useState(followAddress);
  // Several changes may come between two renderings.
  const latest = useRef(shown);
  latest.current = shown;

  function readOr(panel: PanelFormat, text: string | undefined): object {
    try {
      return text ? readSettings(text, panel) : panel.initial;
    } catch {
      // It stays among the earlier drafts.
      return panel.initial;
    }
  }

  /** It reads the address for itself, because the arcade does not hear of those that the workbench writes. */
  function followAddress(): Pick<Work, "panel" | "settings" | "linkProblem"> {
    const [, id, packed] = location.hash.replace(/^#\/?/, "").split("/");
    const named = id ? panels.find((each) => each.id === id.toLowerCase()) : panels[0];
    const panel = named ?? panels[0];
    const draft = store.read()[panel.id];
    const kept = { panel, settings: readOr(panel, draft?.text) };
    if (!named) return { ...kept, linkProblem: `The workbench has no panel called “${id}”.` };
    if (!packed || (draft && history.state === OWN_ADDRESS)) return kept;
    try {
      const settings = settingsIn(packed, panel);
      store.record({ id: panel.id, text: writeSettings(settings, panel), isOwn: false });
      return { panel, settings };
    } catch (error) {
      return { ...kept, linkProblem: (error as Error).message };
    }
  }

  useLayoutEffect(() => {
    const follow = (): void => setShown(followAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function show(settings: object): void {
    latest.current = { panel: latest.current.panel, settings };
    setShown(latest.current);
  }

  function change(part: object): void {
    const { panel, settings: before } = latest.current;
    const settings = { ...before, ...part };
    const text = writeSettings(settings, panel);
    const editOf = isExample.current ? undefined : writeSettings(before, panel);
    // Moving a probe or a slider over an example does not make that the player's own.
    const isTyped = Object.values(part).some((value) => typeof value === "string");
    const isOwn = !isExample.current && (isTyped || (store.read()[panel.id]?.isOwn ?? false));
    store.record({ id: panel.id, text, isOwn, editOf });
    show(settings);
  }

  function bringExample(makeChange: () => void): void {
    isExample.current = true;
    makeChange();
    isExample.current = false;
  }

  const { panel } = shown;
  const [text] = store.read()[panel.id]?.earlier ?? [];
  function bringBack(): void {
    store.record({ id: panel.id, text, isOwn: true });
    show(readOr(panel, text));
  }

  return { ...shown, storageProblem, change, bringExample, bringBack: text ? bringBack : undefined };
}
