import type { HostFile } from "../../../porter/host-files.ts";
import { isPascalName } from "../../../porter/pascal/detect.ts";
import { projectId } from "../../../porter/pascal/project/project-id.ts";
import { compileInWorker } from "../../player/disc/pascal/compile.ts";
import { keepDisc } from "../../storage/disc-store.ts";
import type { PascalAnswers } from "./pascal-choices.tsx";

export { holdsPascal } from "../../../porter/pascal/detect.ts";
export { programsAmong } from "../../player/disc/pascal/compile.ts";

const wordsIn = (text: string): string[] | undefined => text.match(/\S+/g) ?? undefined;

/** Gives its id in the cabinet. One that does not compile is not kept. */
export async function keepPascal(
  files: readonly HostFile[],
  programs: readonly string[],
  answers: PascalAnswers,
): Promise<string> {
  // With no program among them, the compiler says best what a file is instead.
  const main = answers.main || (programs[0] ?? files.find(({ name }) => isPascalName(name))?.name);
  const pascal = {
    encoding: answers.encoding || undefined,
    extraFiles: wordsIn(answers.extraFiles.replaceAll(",", " ")),
    parameters: wordsIn(answers.parameters),
  };
  const { name } = await compileInWorker(files, { ...pascal, main });
  const id = projectId(files, main, pascal);
  await keepDisc(id, { title: name, files, medium: main, hasOriginals: false, pascal });
  return id;
}
