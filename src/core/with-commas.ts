/** A whole number, as "12,500". `toLocaleString` holds a page up for 30 ms or more when it is first used. */
export const withCommas = (count: number): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
