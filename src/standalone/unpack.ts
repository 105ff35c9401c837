// Expands a packed page's script and runs it. Its own text is the model's first lesson in JavaScript.
import { expand } from "../packer/digits.ts";

/** The page's digits and this script's text, from inflate.ts. */
declare const D: number[];
declare const T: string;
/** The packer fills this in. */
declare const PACKED_LENGTH: number;

const bytes = new Uint8Array(T.length + PACKED_LENGTH).map((_, at) => T.charCodeAt(at));
expand(bytes, T.length, D);
const scriptEnd = bytes.indexOf(0);
document.body.textContent = "";
Function("data", new TextDecoder().decode(bytes.slice(T.length, scriptEnd)))(bytes.slice(scriptEnd + 1));
