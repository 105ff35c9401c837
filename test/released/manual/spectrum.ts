import {
  attribute,
  BLUE,
  BRIGHT,
  clear,
  createDisplay,
  createScreen,
  line,
  print,
  YELLOW,
} from "bedroom-arcade/spectrum";

const screen = createScreen();
clear(screen, attribute(YELLOW, BLUE));
print(screen, 2, 1, "Hello", attribute(YELLOW, BLUE, BRIGHT));
line(screen, 0, 191, 255, 24);
const picture = createDisplay()(screen, 0);
