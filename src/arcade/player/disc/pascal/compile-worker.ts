// A long program takes seconds to compile, and the page must answer meanwhile.
import { compilePascal } from "../../../../porter/pascal/compile.ts";
import { PascalMistake } from "../../../../porter/pascal/mistake.ts";
import { openPascalProject } from "../../../../porter/pascal/project/project.ts";
import type { Answer, Job } from "./compile.ts";

function answerTo({ files, options }: Job): Answer {
  try {
    const project = openPascalProject(files);
    return options ? { program: compilePascal(project, options) } : { programs: project.programs };
  } catch (error) {
    const { message } = error as Error;
    return error instanceof PascalMistake ? { message, mistake: { ...error } } : { message };
  }
}

self.onmessage = ({ data }: MessageEvent<Job>) => postMessage(answerTo(data));
