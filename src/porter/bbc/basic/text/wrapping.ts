// A listing whose long lines run on to the next row: from a screen's last column, or between words as in mail.

export const SCREEN_WIDTH = 40;

/** What can only be the rest of a line, though it starts with a figure. */
export const REMAINDER = /^\d+ *[,;)+/"]/;

/** LIST puts each number at the right of five columns. */
const isListed = (row: string): boolean => /^ *\d+$/.test(row.slice(0, 5).padEnd(5));

const numberOf = (row: string): number => Number(/^[ >]*(\d+)/.exec(row)?.[1]);

export const widthOf = (rows: readonly string[]): number =>
  rows.reduce((widest, { length }) => Math.max(widest, length), 0);

/** Whether a row's first word might have had no room on the row above. Nothing wraps narrower than a screen. */
export const couldWrap = (above: string, row: string): boolean =>
  above !== "" && row !== "" && `${above} ${row.split(" ")[0]}`.length > SCREEN_WIDTH;

export const isWrappedBetweenWords = (rows: readonly string[]): boolean =>
  rows.some((row, at) => /^\D/.test(row) && /^\d/.test(rows[at - 1] ?? "") && couldWrap(rows[at - 1], row));

/**
 * For each row that runs on from the one above, what it adds to that line. The cut may be anywhere, even inside a
 * number, so a row that starts with a figure is a new line only if it is laid out as one, and in order.
 */
export function runOnRows(rows: readonly string[]): (string | undefined)[] {
  const width = widthOf(rows);
  if (width % SCREEN_WIDTH) return [];
  const followsFull = (at: number): boolean => rows[at - 1]?.length === width;
  const numbered = rows.filter((row, at) => !followsFull(at) && numberOf(row) >= 0);
  const isPadded = 2 * numbered.filter(isListed).length > numbered.length;
  if (!isPadded && !rows.some((row, at) => followsFull(at) && /^ *[^ >\d]/.test(row))) return [];

  // Spaces at the end of a full row may have been dropped.
  const mayRunOn = rows.map((row, at) => followsFull(at) || (isPadded && !!rows[at - 1] && !isListed(row)));
  const limits = [Infinity];
  for (let at = rows.length - 1; at >= 0; at--)
    limits.push((!mayRunOn[at] && numberOf(rows[at])) || limits[limits.length - 1]);
  let last = -1;
  return rows.map((row, at) => {
    const number = numberOf(row);
    const isInOrder = number > last && number < limits[rows.length - at];
    const startsLine = !mayRunOn[at] || (isInOrder && (isPadded ? isListed(row) : !REMAINDER.test(row)));
    if (startsLine && number >= 0) last = number;
    if (startsLine || /^>?(RUN)?$/.test(row)) return undefined;
    return " ".repeat(width - rows[at - 1].length) + row;
  });
}
