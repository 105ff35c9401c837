import { type PascalPageValue, runtimeFor } from "../../packer/pascal-page.ts";
import { textOf } from "../../porter/host-files.ts";
import { isPascalName } from "../../porter/pascal/detect.ts";
import { looksCyrillic } from "../../porter/pascal/encoding.ts";
import { parsePcKeys } from "../../porter/pascal/keys.ts";
import { projectId } from "../../porter/pascal/project/project-id.ts";
import { portPageOf } from "../page-of.ts";
import { printable } from "../printable.ts";
import { outputsApartFrom } from "../write-file.ts";
import { openPascal, type PascalFlags } from "./open.ts";

interface PortFlags extends PascalFlags {
  readonly output?: string;
  readonly keys?: string;
}

export async function port(path: string, flags: PortFlags): Promise<void> {
  const steps = parsePcKeys(flags.keys ?? "");
  const { program, title, files, main, choices, inputs } = await openPascal(path, flags);
  const page = outputsApartFrom(inputs)(flags.output ?? `${printable(title)}.html`);

  console.log(`Porting ${printable(main)}`);
  const sources = files.filter(({ name }) => isPascalName(name)).map(({ bytes }) => textOf(bytes));
  if (!flags.encoding && sources.some(looksCyrillic)) console.log("If its text is Cyrillic, add --encoding 866.");
  const data = Object.entries(program.files).filter(([, { length }]) => length);
  console.log(`It carries ${data.length ? "these" : "no"} data files; --with adds others${data.length ? ":" : "."}`);
  for (const [name, { length }] of data) console.log(printable(`  ${name} (${length.toLocaleString("en")} bytes)`));

  const value: PascalPageValue = {
    id: `pascal:${projectId(files, main)}`,
    launch: { program, steps, speed: choices.speed, parameters: choices.parameters },
  };
  page.write(await portPageOf(runtimeFor(program), title, value));
}
