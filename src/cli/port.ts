import { bbcPageValue } from "../packer/bbc-page.ts";
import { launchAtOnce, planLaunch } from "../porter/bbc/boot/port.ts";
import { titleOf } from "../porter/bbc/media/loose.ts";
import { listingAfter } from "../porter/bbc/source/listing.ts";
import { playTrial } from "../porter/bbc/source/trial.ts";
import { sourceAfter } from "../porter/bbc/source/write.ts";
import { portTiny } from "../porter/bbc/tiny/port-tiny.ts";
import type { Program } from "../porter/index.ts";
import { checkUnedited, sealed } from "./generated-source.ts";
import { type ImageFlags, openImage } from "./image.ts";
import { pageOf, portPageOf } from "./page-of.ts";
import { printable } from "./printable.ts";
import { tinyContents } from "./tiny-port.ts";
import { outputsApartFrom } from "./write-file.ts";

interface PortFlags extends ImageFlags {
  readonly output?: string;
  readonly keys?: string;
  readonly source?: string;
  readonly tiny?: boolean;
}

/** A program in BASIC with some machine code has both kinds of source, and the name of the file chooses. */
function sourceText(program: Program, path: string): string {
  // The source is of the program as it is on its disc.
  const unpoked = { ...program, pokes: [] };
  const trial = playTrial(unpoked);
  const listing = trial.run.size && /\.m?ts$/i.test(path) ? undefined : listingAfter(trial);
  if (listing) {
    console.log("The program is in BASIC, so its source is its listing. `port` takes that as it is.");
    return listing;
  }
  const { text, coverage } = sourceAfter(trial, unpoked);
  console.log(coverage);
  return sealed(text);
}

export async function port(image: string, flags: PortFlags): Promise<void> {
  const { medium, first, pokes, inputs } = await openImage(image, flags);
  const claim = outputsApartFrom(inputs);
  const page = claim(flags.output ?? `${printable(titleOf(medium))}.html`);
  const source = flags.source === undefined ? undefined : claim(flags.source);

  console.log(`Porting ${printable(medium.name)}`);
  const options = { keys: flags.keys, first, pokes };
  const plan = planLaunch(medium, options);
  const tiny = flags.tiny ? portTiny(medium, options) : undefined;
  const program = tiny ?? launchAtOnce(plan);
  for (const note of program.notes) console.log(printable(note));

  const text = source ? sourceText(tiny ? launchAtOnce(plan) : program, source.path) : "";
  if (source) checkUnedited(source.path, text);

  console.log("Packing");
  const packed = tiny
    ? await pageOf(await tinyContents(tiny), true)
    : await portPageOf(program.pokes?.length ? "bbc-pokes" : "bbc", program.title, bbcPageValue(plan));
  source?.write(text);
  page.write(packed);
}
