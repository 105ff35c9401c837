// A listing is checked or run at every keystroke, and may take seconds.
import { JOBS, type Job } from "./jobs.ts";

self.onmessage = ({ data: { job, text } }: MessageEvent<{ job: Job; text: string }>) => {
  try {
    postMessage({ text, answer: JOBS[job](text) });
  } catch (error) {
    postMessage({ text, failure: (error as Error).message });
  }
};
