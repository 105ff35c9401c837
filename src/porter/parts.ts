export const PARTS = ["files"] as const; export type Part = (typeof PARTS)[number];
export const partsFor = (_: unknown): readonly Part[] => PARTS;
