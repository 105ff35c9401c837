import type { Title } from "./title.ts";

export const CATALOGUE: readonly Title[] = [
  {
    id: "egg",
    name: "Chuckie Egg",
    origin: "BBC Micro, 1983",
    machine: "bbc",
    story: [
      "Harry has a dozen eggs to collect. The hens object.",
      "Clear eight levels, and somebody lets the duck out.",
    ],
    controls: { left: "Left", right: "Right", up: "Up", down: "Down", jump: "Jump", hold: "Hold", abort: "Abort" },
    fixedControls: ["hold", "abort"],
    load: async () => (await import("../games/egg/demo.ts")).eggDemo(),
  },
  {
    id: "apple",
    name: "Chuckie Apple",
    origin: "ZX Spectrum, designed in 1983",
    machine: "spectrum",
    story: [
      "The sequel that Nigel Alderton designed and never finished.",
      "Dig, push, carry and kick six apples off every sheet.",
    ],
    controls: { left: "Left", right: "Right", up: "Up", down: "Down", kick: "Kick" },
    load: async () => (await import("../games/apple/demo.ts")).appleDemo(),
  },
];
