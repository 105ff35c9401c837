import { sample } from "../sample.ts";

/** `probe` is the code that looks at one pixel. */
export const drawingSample = (code: readonly string[], probe: readonly string[]): string =>
  sample({ bbc: "createBbc, createDisplay, pixelAddress, pixelMask, plot, setGraphicsColour, setTextColour, vdu" }, [
    "const bbc = createBbc();",
    "const { screen } = bbc;",
    ...code,
    "",
    "export const picture = createDisplay()(screen);",
    ...probe,
  ]);
