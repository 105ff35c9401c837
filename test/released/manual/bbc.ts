import { createBbc, createDisplay, passTime, playSound, plot, vdu } from "bedroom-arcade/bbc";

const bbc = createBbc();
vdu(bbc, 22, 2, 17, 3, "Hello"); // MODE 2 : COLOUR 3 : PRINT "Hello";
plot(bbc.screen, 4, 1279, 0); //    MOVE 1279,0
plot(bbc.screen, 85, 640, 800); //  PLOT 85,640,800
playSound(bbc.sound, 1, -15, 53, 20); // SOUND 1,-15,53,20

const sound = passTime(bbc, 2); // 20 ms of interrupts, and the chip writes that they made
const picture = createDisplay()(bbc.screen);
