/**
 * Cuts a sheet of text art into its pictures, each a list of rows from the top. Pictures stand side by side, parted
 * by spaces, in bands parted by blank lines. In a band, the taller pictures come first.
 */
export const cutSheet = (sheet: string): string[][] =>
  sheet
    .trim()
    .split(/\n\s*\n/)
    .flatMap((band) => {
      const lines = band.split("\n").map((line) => line.trim().split(/ +/));
      return lines[0].map((_, place) => lines.flatMap((line) => line[place] ?? []));
    });
