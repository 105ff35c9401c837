import { minify } from "terser";

const SMALL_NAMES = "abcdefghijklmn";
const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const inCapitals = (number: number): string =>
  (number < CAPITALS.length ? "" : inCapitals(Math.floor(number / CAPITALS.length) - 1)) +
  CAPITALS[number % CAPITALS.length];

/**
 * Names from a small alphabet, given out in order, are longer but compress better. Few functions need more than the
 * small ones, so capitals mark the names of the top level.
 */
const nameAt = (number: number): string => SMALL_NAMES[number] ?? inCapitals(number - SMALL_NAMES.length);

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
      inline: 1,
      sequences: false,
      comparisons: !isForDeflate,
      lhs_constants: false,
    },
  });
  return code;
}
