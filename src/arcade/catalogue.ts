import { KEYS as APPLE_KEYS } from "../games/apple/buttons.ts";
import { KEYS as CHOPPER_KEYS } from "../games/chopper/controls.ts";
import { KEYS as DELUXE_KEYS } from "../games/deluxe/buttons.ts";
import { KEYS as EGG_KEYS } from "../games/egg/buttons.ts";
import type { Title } from "./title.ts";

export const CATALOGUE: readonly Title[] = [
  {
    id: "egg",
    keys: EGG_KEYS,
    name: "Chuckie Egg",
    origin: "BBC Micro, 1983",
    machine: "bbc",
    story: ["A dozen eggs, and the hens object.", "Then somebody lets the duck out."],
    controls: { left: "Left", right: "Right", up: "Up", down: "Down", jump: "Jump", hold: "Hold", abort: "Abort" },
    fixedControls: ["hold", "abort"],
    load: async () => (await import("./cartridges/egg.ts")).eggCartridge(),
    loadAttraction: async () => ({ demo: (await import("../games/egg/demo.ts")).eggDemo() }),
  },
  {
    id: "apple",
    keys: APPLE_KEYS,
    name: "Chuckie Apple",
    origin: "ZX Spectrum, designed in 1983",
    machine: "spectrum",
    story: ["The sequel that was never finished.", "Dig, push, carry and kick six apples."],
    controls: { left: "Left", right: "Right", up: "Up", down: "Down", kick: "Kick" },
    load: async () => (await import("./cartridges/apple.ts")).appleCartridge(),
    loadAttraction: async () => ({ demo: (await import("../games/apple/demo.ts")).appleDemo() }),
  },
  {
    id: "chopper",
    keys: CHOPPER_KEYS,
    name: "Chopper Commando",
    origin: "IBM PC, 1990",
    machine: "pc",
    story: ["Twenty missions and one ejector seat.", "Every hill can be blown up. So can you."],
    controls: {
      left: "West",
      right: "East",
      up: "Climb",
      down: "Descend",
      gun: "Gun",
      bomb: "Bomb",
      megaBomb: "Mega bomb",
      missile: "Missile",
      gear: "Gear",
      eject: "Eject",
      grenadeWest: "Throw west",
      grenadeEast: "Throw east",
      autoEject: "Auto-eject",
      mouse: "Mouse",
      speed: "Speed",
      sound: "Sound",
    },
    load: async () => (await import("./cartridges/chopper.ts")).chopperCartridge(),
    loadAttraction: async () => ({ demo: (await import("../games/chopper/demo.ts")).chopperDemo() }),
  },
  {
    id: "deluxe",
    keys: DELUXE_KEYS,
    name: "Chuckie Egg Deluxe",
    origin: "New, on the rules of 1983",
    machine: "modern",
    story: ["Baroness Grizelda has stolen the lot.", "Thirty-four levels, farmyard to summit."],
    controls: { left: "Left", right: "Right", up: "Up", down: "Down", jump: "Jump", retry: "Try again", back: "Map" },
    load: async () => (await import("./cartridges/deluxe.ts")).deluxeCartridge(),
    async loadAttraction() {
      const [{ deluxeDemo }, { createEasel }] = await Promise.all([
        import("../games/deluxe/demo.ts"),
        import("../browser/easel.ts"),
      ]);
      return { demo: deluxeDemo(), createMonitor: createEasel };
    },
  },
];
