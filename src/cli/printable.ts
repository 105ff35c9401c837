/** Names from a file must not reach the terminal as control codes. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, "?");
