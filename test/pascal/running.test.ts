import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/input.ts";
import { createPascalGame, PascalMistake } from "../../src/porter/index.ts";
import { compile, output, play } from "./play.ts";

const LANDER = readFileSync("examples/lander.pas", "latin1");

const HANDLERS = `uses Crt, Dos;
var Ticks, Scans, Depth: Word; OldKeys: procedure; Log: Text; s: string;
procedure Timer; interrupt; begin Inc(Ticks) end;
procedure Keys; interrupt; begin Inc(Scans, Port[$60]); asm pushf end; OldKeys end;
function Deep(n: Word): Real; begin if n = 0 then begin Delay(7); Deep := Random end else Deep := Deep(n - 1) + Sqrt(n) end;
begin
  SetIntVec($1C, @Timer); GetIntVec(9, @OldKeys); SetIntVec(9, @Keys);
  Assign(Log, 'LOG'); Rewrite(Log);
  repeat
    Str(Deep(Ticks mod 40):0:3, s);
    asm mov cx, 9000; @1: loop @1 end;
    if KeyPressed then s := s + ReadKey;
    WriteLn(Log, s); WriteLn(Ticks, ' ', Scans, ' ', s)
  until False
end.`;

test("the timer and the keyboard reach the program's handlers, and through them the BIOS", () => {
  const session = play(HANDLERS).wait(1000).press("KeyA", "a").wait(60);
  expect(session.text()).toMatch(/^(18|19|20) 188 /m);
  expect(session.saved.LOG).toMatch(/\da\r\n/);
});

test("a handler breaks into a loop that only waits", () => {
  const session = play(
    "uses Dos; var n: Word; procedure T; interrupt; begin Inc(n) end; begin SetIntVec($1C, @T); repeat until n = 91 end.",
  ).wait(9000);
  expect(session.ms).toBeGreaterThan(4900);
  expect(session.ms).toBeLessThan(5100);
});

/** How often the program really asks for a key in a second. */
function pollsIn(source) {
  const program = compile(source);
  let count = 0;
  const counting = (runtime) => ({
    ...runtime,
    keyPressed() {
      count++;
      return runtime.keyPressed();
    },
  });
  const game = createPascalGame(program, {
    script: (runtime) => new Function("runtime", program.script)(counting(runtime)),
  });
  const state = game.start({}, 0);
  for (let tick = 0; tick < 70; tick++) game.tick(state, NO_INPUT);
  return count;
}

test("a loop that only waits sleeps, and one that counts does not", () => {
  expect(pollsIn("uses Crt; begin repeat until KeyPressed end.")).toBeLessThan(6000);
  expect(pollsIn("uses Crt; var n: ^LongInt; begin New(n); repeat Inc(n^) until KeyPressed end.")).toBeGreaterThan(
    300_000,
  );
});

test("a large heap is not checked between the ticks of a fast timer", () => {
  const session = play(`var p: Pointer; begin
    repeat GetMem(p, 60000) until MemAvail < 60000;
    Port[$43] := $36; Port[$40] := 0; Port[$40] := 4;
    repeat until False end.`).tick();
  // The checksum multiplies once for each four bytes.
  const { imul } = Math;
  let words = 0;
  Math.imul = (left, right) => {
    words++;
    return imul(left, right);
  };
  session.tick();
  Math.imul = imul;
  expect(session.state.hasEnded).toBe(false);
  expect(words).toBeLessThan(10_000);
});

test("Drivers gives the keys and the mouse as events", () => {
  const session = play(`uses Drivers; var e: TEvent; begin InitEvents;
    repeat GetKeyEvent(e) until e.What = evKeyDown; Write(e.CharCode);
    repeat GetMouseEvent(e) until e.What = evMouseDown; Write(e.Buttons, ' ', e.Where.X, ' ', e.Where.Y);
    repeat GetMouseEvent(e) until e.What = evMouseUp; Write('.') end.`);
  expect(
    session
      .tick()
      .press("KeyA", "a")
      .tick({ held: ["rightClick"] })
      .text(),
  ).toBe("a2 40 12");
  expect(session.tick().text()).toBe("a2 40 12.");
});

test("waiting for the retrace keeps to 70 frames a second", () => {
  const source =
    "var i: Word; begin for i := 1 to 70 do begin repeat until Port[$3DA] and 8 = 0; repeat until Port[$3DA] and 8 <> 0 end end.";
  expect(Math.abs(play(source).wait(5000).ms - 1000)).toBeLessThan(40);
});

test("a program paced by Delay is never shown between rubbing out and drawing", () => {
  const session = play(
    "uses Crt; var i: Word; begin repeat ClrScr; for i := 1 to 30000 do; Write('ball'); Delay(10) until False end.",
  ).wait(100);
  expect(new Set(Array.from({ length: 30 }, () => session.tick().text()))).toEqual(new Set(["ball"]));
});

test("each turn of a loop with a long Delay is one tick, which shows that turn's picture", () => {
  const session = play("uses Crt; var n: Word; begin repeat ClrScr; Inc(n); Write(n); Delay(30) until False end.");
  const first = Number(session.wait(100).text());
  expect(Array.from({ length: 5 }, () => session.tick().text() - first)).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  "label 1; begin 1: goto 1 end.",
  "var i: Word; begin repeat Inc(i) until False end.",
  "begin asm cli; @1: inc ax; jmp @1 end end.",
  "uses Graph; var d, m: Integer; begin repeat d := 0; InitGraph(d, m, '') until False end.",
  "procedure E; far; begin ExitProc := @E; RunError(1) end; begin ExitProc := @E end.",
])("an endless loop gives each tick back: %s", (source) => {
  const session = play(source).tick().tick();
  expect(session.state.hasEnded).toBe(false);
  expect(session.ms).toBeLessThan(60);
});

test("statements take a period machine's time, and the pause menu changes the machine", () => {
  const source = "var i, j: Word; begin for i := 1 to 50 do for j := 1 to 50000 do end.";
  expect(play(source).wait(9000).ms / 1000).toBeCloseTo(1, 0);
  const session = play(source);
  const { button } = session.game.pauseActions(session.state).find(({ label }) => label.includes("286"));
  expect(session.tick({ pressed: [button] }).wait(9000).ms / 1000).toBeCloseTo(2.75, 0);
});

test("a program that has ended says so, and can be run again", () => {
  const session = play("var s: string; begin ReadLn(s); Write(s, s) end.").tick().press("KeyA", "a");
  const { game, state } = session;
  expect(game.textField(state).text).toBe("a");
  expect(session.press("Enter").text()).toBe("a\naa");
  expect(game.notes(state)[0].text).toMatch(/has ended/);
  expect(
    session
      .tick({ pressed: [game.pauseActions(state)[0].button] })
      .press("KeyB", "b")
      .text(),
  ).toBe("b");
});

test("the stick presses the keys that the program steers by", () => {
  const steering = (keys) => `uses Crt; var c: Char; begin c := ReadKey; Write(Ord(c)); case c of ${keys}: end end.`;
  const pushLeft = (source) =>
    play(source)
      .tick({ held: ["left"], pressed: ["left"] })
      .tick()
      .text();
  expect(pushLeft(steering("'w', 'a', 's', 'd'"))).toBe("97");
  expect(pushLeft(steering("#75, #77, 'w', 'a', 's', 'd'"))).toBe("0");
});

test("the command line is the program's to read", () => {
  expect(output("begin Write(ParamCount, ParamStr(1)) end.", { parameters: ["-1"] })).toBe("1-1");
});

test("a copy of the state at any tick carries on alike", () => {
  const stroke = fc.constantFrom(
    [],
    [],
    ...["Enter", "Space", "ArrowLeft"].map((code) => [{ code, text: "", repeat: false }]),
  );
  const games = [HANDLERS, LANDER].map((source) => createPascalGame(compile(source)));
  const property = fc.property(
    fc.constantFrom(...games),
    fc.array(stroke, { minLength: 40, maxLength: 60 }),
    fc.nat(35),
    (game, strokes, cut) => {
      const run = (state, from, to) => strokes.slice(from, to).map((typed) => game.tick(state, { ...NO_INPUT, typed }));
      const state = game.start({}, cut);
      run(state, 0, cut);
      const copy = structuredClone(state);
      expect(run(copy, cut)).toEqual(run(state, cut));
      expect(copy.cpu).toEqual(state.cpu);
      expect(Buffer.compare(copy.pc.memory, state.pc.memory)).toBe(0);
      expect(Buffer.compare(copy.pc.vga.memory, state.pc.vga.memory)).toBe(0);
    },
  );
  fc.assert(property, { seed: 15, numRuns: 6 });
}, 30_000);

test("mangled source gives a mistake with its place, or a program that runs", () => {
  const sources = [HANDLERS, LANDER].map((source) =>
    source.replace(/\{[^$][^}]*\}/g, "").match(/'[^']*'|\w+|:=|\n|\S/g),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom("drop", "swap", "swap", "add"));
  const property = fc.property(
    fc.constantFrom(...sources),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
    (words, edits) => {
      const mangled = [...words];
      for (const [at, from, how] of edits) {
        mangled.splice(
          at % words.length,
          Number(how !== "add"),
          ...(how === "drop" ? [] : [words[from % words.length]]),
        );
      }
      try {
        play(mangled.join(" ")).tick().tick();
      } catch (error) {
        if (!(error instanceof PascalMistake)) throw error;
        expect(error.message).toMatch(/^MAIN.PAS:\d+:\d+: .+$/);
      }
    },
  );
  fc.assert(property, { seed: 15, numRuns: 150 });
}, 60_000);

test("in Lander, a ship that is left to fall crashes", () => {
  const session = play(LANDER).wait(500).press("Enter").wait(1000);
  const lit = () =>
    session.game
      .createPainter()(session.state)
      .pixels.filter((pixel) => pixel === 0xff55_ffff).length;
  expect(lit()).toBe(0);
  // The headline is the only thing drawn in so much yellow.
  expect(session.wait(7000) && lit()).toBeGreaterThan(1000);
  expect(session.press("Escape").wait(500).state.hasEnded).toBe(true);
});
