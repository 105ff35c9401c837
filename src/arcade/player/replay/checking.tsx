import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Frame } from "../frame.tsx";

interface Progress {
  /** From 0 to 1. A short replay is done before it has one. */
  readonly share?: number;
  readonly failure?: string;
}

export function useChecking<Thing>(
  check: (onProgress: (share: number) => void, signal: AbortSignal) => Promise<Thing>,
): Progress & { loaded?: Thing } {
  const [share, setShare] = useState<number>();
  return { share, ...useLoaded((signal) => check(setShare, signal)) };
}

/** The page while a replay is played through, or when that has failed. */
export const Checking = ({ share, failure, onBack }: Progress & { onBack?: () => void }): VNode => (
  <Frame
    title={{ name: "Replay", machine: "modern", controls: {} }}
    problems={failure ? [failure] : []}
    notes={share && !failure ? [{ label: "Checking this replay", text: `${Math.floor(share * 100)}%` }] : []}
    onBack={onBack}
  />
);
