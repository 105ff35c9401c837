// Hands files that were dropped anywhere to the page that opens their kind, which may have yet to be fetched.
import { useLayoutEffect } from "preact/hooks";

/** The pages that open files, by their addresses. */
export type Opener = "port" | "editor" | "replays" | "saves" | "lab/spectrum";

const arrivals = new EventTarget();
const waiting = new Map<Opener, File[]>();

export function handOver(opener: Opener, files: File[]): void {
  waiting.set(opener, files);
  arrivals.dispatchEvent(new Event(opener));
}

/** Files from a folder are named by their paths, as in a zip. */
export function useDropped(opener: Opener, onFiles: (files: File[]) => void): void {
  useLayoutEffect(() => {
    function take(): void {
      const files = waiting.get(opener);
      waiting.delete(opener);
      if (files) onFiles(files);
    }
    take();
    arrivals.addEventListener(opener, take);
    return () => arrivals.removeEventListener(opener, take);
  });
}
