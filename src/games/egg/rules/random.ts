/** Every turn starts from this, which is why the hens' routes can be learnt. */
export const SEED = 0x7676_7676;

/** A 32-bit shift register, fed back from bits 30 and 27. */
export const nextRandom = (state: number): number => (state << 1) | (((state >> 30) ^ (state >> 27)) & 1);
