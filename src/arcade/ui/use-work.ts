import { useState } from "preact/hooks";

interface Work {
  /** What is being done, while it is. */
  readonly doing?: string;
  readonly failure?: string;
  start(doing: string, job: () => Promise<void>): Promise<void>;
}

/** For jobs that hold the page up, which must first have had a frame in which to say so. */
export function useWork(): Work {
  const [status, setStatus] = useState<Omit<Work, "start">>({});

  async function start(doing: string, job: () => Promise<void>): Promise<void> {
    setStatus({ doing });
    await new Promise((done) => setTimeout(done, 50));
    await job().then(
      () => setStatus({}),
      (error: Error) => setStatus({ failure: error.message }),
    );
  }

  return { ...status, start };
}
