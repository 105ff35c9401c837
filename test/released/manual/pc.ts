import * as tp from "bedroom-arcade/pc";

function* bubbles(pc: tp.Pc): tp.Waiting {
  tp.setGraphMode(pc, tp.CGA_C1);
  tp.outTextXY(pc, 8, 8, "Press a key for a bubble");
  while ((yield* tp.readKey(pc)) !== 27) {
    tp.setColor(pc, 1 + tp.random(pc, 3));
    tp.circle(pc, tp.random(pc, 320), tp.random(pc, 200), 12);
    for (let hz = 200; hz < 900; hz += 10) {
      tp.sound(pc, hz);
      yield* tp.delay(pc, 1);
    }
    tp.noSound(pc);
  }
}

export default tp.programGame("bubbles", bubbles);
