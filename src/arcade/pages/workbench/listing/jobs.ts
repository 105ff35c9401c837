import { draw } from "../screen/draw.ts";
import { record as recordSound } from "../sound/record.ts";
import { record as recordSpeaker } from "../speaker/record.ts";
import { checkBasic } from "./basic.ts";
import { checkPascal } from "./pascal.ts";

/** What the worker can do with a listing. Each gives plain data. */
export const JOBS = { checkBasic, checkPascal, draw, recordSound, recordSpeaker };

export type Job = keyof typeof JOBS;
