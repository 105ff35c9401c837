import { FILES } from "./files.ts";
import { FLOW } from "./flow.ts";
import { MEMORY } from "./memory.ts";
import { NUMBERS } from "./numbers.ts";
import type { Standards } from "./standard.ts";
import { STRINGS } from "./strings.ts";
import { TEXT_FILES } from "./text-files.ts";

export const STANDARD: Standards = { ...NUMBERS, ...STRINGS, ...MEMORY, ...FLOW, ...FILES, ...TEXT_FILES };
