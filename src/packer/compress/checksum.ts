/** The arithmetic coder takes any digits for a good page, so a spoiled one is told by this. */
export const checksum = (bytes: readonly number[]): number => bytes.reduce((sum, byte) => (sum * 31 + byte) | 0, 0);
