import type { ComponentChildren, FunctionComponent, VNode } from "preact";

export interface PanelProps<Settings> {
  readonly settings: Settings;
  change(change: Partial<Settings>): void;
  /** Shows the code for what is on screen, with the link that restores it. */
  listing(code: string, extras?: ComponentChildren): VNode;
}

/** One machine's corner of the workbench. `Settings` is all that a link must restore, and survives JSON. */
export interface Panel<Settings extends object = object> {
  /** Its page is `#/lab/id`. */
  readonly id: string;
  readonly name: string;
  readonly machine: "bbc" | "spectrum" | "pc";
  readonly lead: string;
  readonly initial: Settings;
  /** Checks the settings in a link. */
  accepts(data: Record<string, unknown>): boolean;
  readonly View: { render(props: PanelProps<Settings>): ReturnType<FunctionComponent> }["render"];
}
