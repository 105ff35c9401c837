/** All that the tests ask of a browser. It has one tab. */
export interface Driver {
  /** Both of these wait for the page's load event. */
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** As in Playwright, so that the Chromium tests' helpers can be given a driver for a page. */
  evaluate<Given, Result>(script: (given: Given) => Result, given?: Given): Promise<Awaited<Result>>;
  /** Holds down the key that types this character. */
  hold(character: string, ms: number): Promise<unknown>;
  close(): Promise<unknown>;
}

export const WINDOW = { width: 1024, height: 768 };
