// Where each structure stands, and what it is worth.
import {
  type DrawBuilding,
  drawBlock,
  drawFriendlyGun,
  drawGun,
  drawHeadquarters,
  drawRadar,
  drawRadarBuilding,
  drawTower,
} from "../../draw/buildings.ts";
import type { Reach } from "../flight/things.ts";

export interface Structure {
  readonly name: string;
  readonly zone: number;
  readonly draw: DrawBuilding;
  readonly corner: readonly [left: number, top: number];
  /** On the screen. */
  readonly hitArea?: Reach;
  /** It falls when one of these has been erased. */
  readonly keyPixels: readonly (readonly [x: number, y: number])[];
  readonly blasts: readonly (readonly [x: number, y: number, radius: number])[];
  readonly points: number;
  /** In thousands of dollars. */
  readonly value: number;
  readonly message: string;
}

const HEADQUARTERS = {
  draw: drawHeadquarters,
  corner: [15, 80],
  hitArea: [13, 34, 76, 135],
  keyPixels: [
    [25, 88],
    [25, 104],
    [25, 122],
  ],
  blasts: [
    [22, 88, 10],
    [22, 110, 20],
  ],
  points: -25,
  value: 0,
  message: "That was OUR headquarters!",
} as const;

const TOWER = {
  draw: drawTower,
  corner: [240, 125],
  hitArea: [238, 282, 120, 165],
  keyPixels: [
    [251, 132],
    [245, 147],
    [255, 147],
  ],
  blasts: [
    [248, 133, 10],
    [248, 148, 10],
  ],
  points: 5,
  value: 1000,
  message: "Tower toppled.",
} as const;

export const STRUCTURES: readonly Structure[] = [
  { name: "westHeadquarters", zone: 3, ...HEADQUARTERS },
  {
    name: "friendlyGun",
    zone: 3,
    draw: drawFriendlyGun,
    corner: [237, 143],
    keyPixels: [
      [239, 157],
      [242, 150],
      [247, 157],
    ],
    blasts: [[240, 149, 15]],
    points: -15,
    value: 0,
    message: "That gun was on our side.",
  },
  { name: "westTower", zone: 6, ...TOWER },
  {
    name: "gun",
    zone: 7,
    draw: drawGun,
    corner: [100, 151],
    keyPixels: [
      [100, 153],
      [103, 151],
      [105, 153],
    ],
    blasts: [[102, 152, 10]],
    points: 5,
    value: 500,
    message: "Gun silenced.",
  },
  {
    name: "intelligence",
    zone: 7,
    draw: drawBlock,
    corner: [200, 114],
    hitArea: [195, 230, 100, 190],
    keyPixels: [
      [210, 132],
      [220, 132],
      [215, 147],
    ],
    blasts: [
      [210, 124, 20],
      [210, 142, 20],
    ],
    points: 7,
    value: 2200,
    message: "No sign of intelligence.",
  },
  {
    name: "radar",
    zone: 8,
    draw: drawRadar,
    corner: [200, 128],
    hitArea: [195, 220, 110, 180],
    keyPixels: [[200, 128]],
    blasts: [[203, 133, 15]],
    points: 9,
    value: 2000,
    message: "The radar never saw it.",
  },
  {
    name: "offices",
    zone: 8,
    draw: drawBlock,
    corner: [220, 99],
    hitArea: [218, 247, 90, 180],
    keyPixels: [
      [230, 122],
      [235, 124],
      [232, 147],
    ],
    blasts: [
      [231, 106, 20],
      [231, 120, 20],
      [231, 134, 20],
    ],
    points: 7,
    value: 2500,
    message: "The office is now open-plan.",
  },
  {
    name: "radarBuilding",
    zone: 10,
    draw: drawRadarBuilding,
    corner: [50, 99],
    hitArea: [47, 77, 60, 150],
    keyPixels: [
      [52, 87],
      [60, 105],
      [65, 135],
      [52, 133],
    ],
    blasts: [
      [57, 93, 15],
      [60, 110, 20],
      [60, 128, 20],
    ],
    points: 13,
    value: 6000,
    message: "Radar building off the air.",
  },
  {
    name: "missileBuilding",
    zone: 10,
    draw: drawBlock,
    corner: [250, 134],
    hitArea: [247, 277, 132, 180],
    keyPixels: [
      [253, 150],
      [267, 155],
      [260, 160],
    ],
    blasts: [
      [260, 147, 20],
      [260, 165, 15],
    ],
    points: 10,
    value: 7000,
    message: "Missile building launched.",
  },
  {
    name: "laboratory",
    zone: 11,
    draw: drawBlock,
    corner: [200, 109],
    hitArea: [195, 230, 100, 160],
    keyPixels: [
      [205, 125],
      [215, 130],
      [210, 142],
    ],
    blasts: [
      [210, 122, 20],
      [210, 140, 15],
    ],
    points: 7,
    value: 2000,
    message: "Laboratory peer-reviewed.",
  },
  { name: "eastTower", zone: 12, ...TOWER },
  { name: "eastHeadquarters", zone: 15, ...HEADQUARTERS },
];
