import type { ComponentChildren, FunctionComponent, VNode } from "preact";
import * as v from "valibot";

export interface PanelProps<Settings> {
  readonly settings: Settings;
  change(change: Partial<Settings>): void;
  /** Shows the code for what is on screen, with the link that restores it. */
  listing(code: string, replaySupport?: ComponentChildren): VNode;
}

/** What a link or a draft is for. `Settings` is all that one must restore, and survives JSON. */
export interface PanelFormat<Settings extends object = object> {
  /** Its page is `#/lab/id`. */
  readonly id: string;
  readonly name: string;
  readonly machine: "bbc" | "spectrum" | "pc";
  readonly initial: Settings;
  /** Checks the settings in a link or a draft. */
  readonly schema: v.GenericSchema<unknown, Settings>;
  /** Each brings settings up from one version to the next. */
  readonly migrations?: readonly ((old: never) => unknown)[];
}

/** One machine's corner of the workbench. */
export interface Panel<Settings extends object = object> extends PanelFormat<Settings> {
  readonly lead: string;
  readonly View: { render(props: PanelProps<Settings>): ReturnType<FunctionComponent> }["render"];
}

export const wholeBetween = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
