import { minify } from "terser";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Names from a small alphabet, given out in order, are longer but compress better. */
const nameAt = (number: number): string =>
  (number < LETTERS.length ? "" : nameAt(Math.floor(number / LETTERS.length) - 1)) + LETTERS[number % LETTERS.length];

/** Takes seconds to make a bundle of our own code a few percent smaller. For deflate, the build gives the names. */
export async function minifyFurther(script: string, isForDeflate = false): Promise<string> {
  const { code = "" } = await minify(script, {
    ecma: 2020,
    mangle: !isForDeflate && { nth_identifier: { get: nameAt } },
    // There are no methods made of arrows, since terser cannot drop the unused rows of a table that has those.
    compress: {
      passes: 3,
      pure_getters: true,
      unsafe_arrows: true,
      arrows: isForDeflate,
      unsafe_methods: isForDeflate,
      sequences: !isForDeflate,
      comparisons: !isForDeflate,
      lhs_constants: false,
    },
  });
  return code;
}
