import { PortError } from "../../problems.ts";

/** What stops a tiny page when its program comes to a part that was left out. */
export const leftOut = (part: string): PortError =>
  new PortError(`This tiny page was made without ${part}. Port the program again without --tiny.`);
