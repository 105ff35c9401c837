import { unpack } from "../../archive.ts";
import { type HostFile, LARGEST_IMAGE, startsWith, textOf, tooLarge } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import { readProgram } from "../basic/listing.ts";
import { entriesIn } from "../media/catalogue.ts";
import { readDisc } from "../media/disc.ts";
import { type Addresses, companionOf, discFolderOf, isInf, readBinary, readLooseFiles } from "../media/loose.ts";
import type { Medium } from "../media/medium.ts";
import { readTape } from "../media/tape.ts";
import { UEF_MARK } from "../media/uef.ts";

/** Formats that are often taken for ours, each with the mark that it has at an offset. */
const OTHER_FORMATS: readonly (readonly [mark: string, at: number, what: string])[] = [
  ["Hugo", 0x201, "an ADFS disc image"],
  ["Hugo", 0x401, "an ADFS disc image"],
  ["Nick", 0x401, "an ADFS disc image"],
  ["HXCPICFE", 0, "an HFE flux image"],
  ["HXCHFEV3", 0, "an HFE flux image"],
  ["FSD", 0, "an FSD image of a protected disc"],
  ["SCP", 0, "an SCP flux image"],
  ["Compressed Square Wave", 0, "a CSW recording"],
  ["WAVE", 8, "a sound recording"],
  ["7z\xbc\xaf", 0, "a 7-Zip archive"],
  ["Rar!", 0, "a RAR archive"],
];

const FORMATS = "DFS discs (.ssd, .dsd), tapes (.uef), BASIC programs and files with a .inf, plain or in a zip or gzip";

/** An MMB file is an index of 8 KiB, then whole discs of 200 KiB. */
const isMmb = ({ name, bytes }: HostFile): boolean =>
  /\.mmb$/i.test(name) || (bytes.length > 204_800 && bytes.length % 204_800 === 8192 && !/sd$/i.test(name));

/** Gives `undefined` for a file that does not even claim to be an image. */
function readImage(file: HostFile): Medium | undefined {
  const { name, bytes } = file;
  if (startsWith(bytes, UEF_MARK)) return readTape(file);
  const other = OTHER_FORMATS.find(([mark, at]) => startsWith(bytes, mark, at));
  if (other) throw new PortError(`${name} is ${other[2]}. The porter reads ${FORMATS}.`);
  if (isMmb(file)) throw new PortError(`${name} is an MMB collection of discs. Take one out of it, as a .ssd.`);
  const disc = readDisc(file);
  if (disc) return disc;
  if (/\.ad[flms]$/i.test(name)) throw new PortError(`${name} is an ADFS disc image. The porter reads ${FORMATS}.`);
  if (!/\.(ssd|dsd|uef|zip|hfe)$/i.test(name)) return readProgram(file);
  if (!bytes.length) throw new PortError(`${name} is empty.`);
  if (
    bytes.every((byte) => byte === bytes[0]) ||
    (/sd$/i.test(name) && bytes.length >= 512 && !entriesIn(bytes).length)
  )
    throw new PortError(`${name} is blank: it has no files.`);
  if (/sd$/i.test(name)) throw new PortError(`${name} is damaged or not a DFS disc: its catalogue makes no sense.`);
  throw new PortError(`${name} is damaged, or not in a format that the porter reads: ${FORMATS}.`);
}

/** STA, TSB and TRB of the register that pages a Master's screen. A Model B ignores it, so nothing stops in play. */
const PAGES_SHADOW_SCREEN = ["\x8d\x34\xfe", "\x0c\x34\xfe", "\x1c\x34\xfe"];

function warnedOfMaster(medium: Medium): Medium {
  const texts = medium.files.map(({ bytes }) => textOf(bytes));
  if (!texts.some((text) => PAGES_SHADOW_SCREEN.some((code) => text.includes(code)))) return medium;
  const warning = `${medium.name} has code for a BBC Master's memory. If it does not play, it may need that machine.`;
  return { ...medium, warnings: [...medium.warnings, warning] };
}

/** Versions for a Model B come before the Electron's, and discs before tapes. */
const rank = ({ name, kind }: Medium): number =>
  (/electron|(^|[^a-z])elk([^a-z]|$)/i.test(name) ? 3 : 0) + ["disc", "tape", "files"].indexOf(kind);

/**
 * Finds everything that could be booted among some files, the likeliest first, or throws a `PortError` that says why
 * there is nothing. With `addresses`, each file is taken for bare machine code.
 */
export function readMedia(given: readonly HostFile[], addresses?: Addresses): Medium[] {
  const large = given.find(({ bytes }) => bytes.length > LARGEST_IMAGE);
  if (large) throw tooLarge(large.name);
  const files = unpack(given);
  const found: Medium[] = [];
  const problems: PortError[] = [];

  /** One bad file in an archive does not spoil the others. */
  function attempt(read: () => Medium | undefined): void {
    try {
      const medium = read();
      if (medium) found.push(warnedOfMaster(medium));
    } catch (error) {
      if (!(error instanceof PortError)) throw error;
      problems.push(error);
    }
  }

  if (addresses) {
    for (const file of files) if (file.bytes.length && !isInf(file)) attempt(() => readBinary(file, addresses));
  } else {
    const infs = files.filter(isInf);
    for (const folder of new Set(infs.map(discFolderOf))) {
      const together = infs.filter((inf) => discFolderOf(inf) === folder);
      attempt(() => readLooseFiles(together, files));
    }
    const described = new Set(infs.map((inf) => companionOf(inf, files)));
    for (const file of files) if (!isInf(file) && !described.has(file)) attempt(() => readImage(file));
  }
  if (found.length) return found.sort((first, second) => rank(first) - rank(second));

  const names = given.map(({ name }) => name).join(", ");
  if (given.every(({ bytes }) => !bytes.length)) throw new PortError(`${names} is empty.`);
  const advice = `The porter reads ${FORMATS}; bare machine code needs its load and execution addresses.`;
  throw problems[0] ?? new PortError(`There is no BBC Micro program to be found in ${names}. ${advice}`);
}
