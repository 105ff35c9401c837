// A page's script is one bundle for both threads. In the page it plays the game; loaded again as the audio worklet, it
// only registers the game's chip. So a page holds its sound code once, and a chip may use anything in the bundle.

// These two work only while the script is first being run.

/** The script's address. A data: address is the one kind that loads from a page on disk as well as from a server. */
export function pageWorklet(): string {
  const { src, text } = document.currentScript as HTMLScriptElement;
  return src || `data:text/javascript;charset=utf-8,${encodeURIComponent(text)}`;
}

/** The binary data that was packed with the script. */
export const pageData = (): Uint8Array => (document.currentScript as HTMLScriptElement & { data: Uint8Array }).data;
