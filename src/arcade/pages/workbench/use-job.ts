import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { JOBS, Job } from "./listing/jobs.ts";

interface Outcome<Answer> {
  /** The latest that there is. */
  readonly answer?: Answer;
  readonly failure?: string;
  /** Whether it is for the text as that now stands. */
  readonly isFresh: boolean;
}

const NOT_LOADED = "Part of the workbench could not be loaded. Reload the page.";

/** Does a job on another thread whenever the text changes. Changes that come while that is busy count as one. */
export function useJob<Name extends Job>(job: Name, text: string): Outcome<ReturnType<(typeof JOBS)[Name]>> {
  const [reply, setReply] = useState<{ text?: string; answer?: ReturnType<(typeof JOBS)[Name]>; failure?: string }>({});
  const worker = useRef<Worker>(undefined);
  const isBusy = useRef(false);

  useLayoutEffect(() => {
    const started = new Worker(new URL("./listing/listing-worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => {
      isBusy.current = false;
      setReply(data);
    };
    started.onerror = () => setReply({ failure: NOT_LOADED });
    worker.current = started;
    return () => started.terminate();
  }, []);

  useLayoutEffect(() => {
    if (isBusy.current || reply.text === text) return;
    isBusy.current = true;
    worker.current?.postMessage({ job, text });
  }, [text, reply]);

  return { ...reply, isFresh: reply.text === text };
}

/** Gives a count of requests to play, held back until what would be played is fresh. */
export function useCue(isFresh: boolean): [cue: number, play: () => void] {
  const [wanted, setWanted] = useState(0);
  const given = useRef(0);
  if (isFresh) given.current = wanted;
  return [given.current, () => setWanted((count) => count + 1)];
}
