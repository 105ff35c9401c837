import type { Check } from "./suite.ts";

/** The check for each folder of reference cases. */
export const SUITES: Readonly<Record<string, Check>> = {};
