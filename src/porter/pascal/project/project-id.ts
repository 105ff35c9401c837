import { contentId } from "../../content-id.ts";
import type { HostFile } from "../../host-files.ts";
import { unpackProject } from "../detect.ts";
import type { PascalChoices } from "../launch.ts";
import { baseName, tidyPath } from "../paths.ts";

/** The same for a folder and its zip, whatever they are called. `main` is the name of one of the files. */
export function projectId(given: readonly HostFile[], main: string, choices: PascalChoices = {}): string {
  const files = unpackProject(given).filter(({ name }) => !/(^|[\\/])\./.test(name));
  const idOf = ({ bytes }: HostFile): string => contentId("", [bytes]);
  const mainId = files.filter(({ name }) => name === main).map(idOf);
  const others = files
    .filter(({ name }) => name !== main)
    .map((file) => baseName(tidyPath(file.name)) + idOf(file))
    .sort();
  const { encoding, extraFiles, card, speed, parameters } = choices;
  return contentId([mainId, others, encoding, extraFiles, card, speed, parameters], []);
}
