// The Pascal compiler, on a thread of its own.
import type { HostFile } from "../../../../porter/host-files.ts";
import type { CompileOptions } from "../../../../porter/pascal/compile.ts";
import type { PascalProgram } from "../../../../porter/pascal/compiled.ts";
import { PascalMistake, type Position } from "../../../../porter/pascal/mistake.ts";

/** With no options, it asks only which programs there are. */
export interface Job {
  readonly files: readonly HostFile[];
  readonly options?: CompileOptions;
}

export interface Answer {
  readonly programs?: readonly string[];
  readonly program?: PascalProgram;
  /** What went wrong. An error loses its class and its fields between threads. */
  readonly message?: string;
  readonly mistake?: Position & { readonly reason: string };
}

async function ask(job: Job): Promise<Answer> {
  const worker = new Worker(new URL("./compile-worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(job);
  const answer = await new Promise<Answer>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("The compiler could not be loaded. Reload, and try again."));
  }).finally(() => worker.terminate());
  if (answer.mistake) throw new PascalMistake(answer.mistake, answer.mistake.reason);
  if (answer.message) throw new Error(answer.message);
  return answer;
}

export const programsAmong = async (files: readonly HostFile[]): Promise<readonly string[]> =>
  (await ask({ files })).programs ?? [];

/** Throws a `PascalMistake` for a fault in the source. */
export const compileInWorker = async (files: readonly HostFile[], options: CompileOptions): Promise<PascalProgram> =>
  (await ask({ files, options })).program as PascalProgram;
