// All that a light machine can be made of. A page names some of these, and the bundler drops the rest.
export { OSBYTES } from "../../../../machines/bbc/os/osbyte.ts";
export { OSWORDS } from "../../../../machines/bbc/os/osword.ts";
export { ACTIONS, GRAPHICS_ACTIONS, TEXT_ACTIONS } from "../../../../machines/bbc/vdu/driver.ts";
export { createDisplay } from "../../../../machines/bbc/video/display.ts";
export { withDecimal } from "../../cpu/decimal.ts";
export { withoutDecimal } from "../../cpu/table.ts";
export { chargeFor } from "../../os/costs.ts";
export { plainPicture } from "./plain-picture.ts";
export { chargeAlike, keepingOut, moveOnly } from "./stand-ins.ts";
