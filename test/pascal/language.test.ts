// What the recorded cases leave out.
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/input.ts";
import { createPascalGame, pascalFailure } from "../../src/porter/index.ts";
import { assemblePascalGame } from "../../src/porter/pascal/run/game.ts";
import { LIBRARY } from "../../src/porter/pascal/units/all.ts";
import { nativesOf } from "../../src/porter/pascal/units/parts.ts";
import { compile, output, play } from "./play.ts";

test.each([
  [
    "control characters and old brackets",
    "var a: array(.1..2.) of Char; begin a(.1.) := ^A; Write(Ord(a[1]), Length(^M'x'#10)) end.",
    "13",
  ],
  [
    "version 3, with no units",
    "var Object: Integer; begin ClrScr; GotoXY(3, 1); Object := 4; Write(Object) end.",
    "  4",
  ],
  ["bracketed constants", "const a: array[1..2] of Byte = ((1 + 2) * 3, (4)); begin Write(a[1], a[2]) end.", "94"],
  [
    "a pointer's offset as a variable",
    "const a: array[1..2] of Byte = (4, 5); var p: ^Byte; begin p := @a; Inc(Word(p)); Write(p^) end.",
    "5",
  ],
  ["pointers in typed constants", "var v: Byte; const p: ^Byte = @v; begin p^ := 7; Write(v) end.", "7"],
  [
    "a call in the index of Inc",
    "var a: array[0..3] of Byte; n: Byte; function F: Byte; begin Inc(n); F := n end; begin Inc(a[F], 5); Write(n, a[1]) end.",
    "15",
  ],
  [
    "a string read before a later call",
    "var s: string; function F: string; begin s := 'z'; F := 'b' end; begin s := 'a'; Write(s + F) end.",
    "ab",
  ],
  [
    "PChar and Strings",
    "uses Strings; var b: array[0..20] of Char; p: PChar; begin StrCopy(b, 'cat'); p := StrUpper(StrCat(b, 'nap')); Write(p + 1, StrLen(p), p[3], StrPos(p, 'TN') - p, StrComp(b, 'D') < 0) end.",
    "ATNAP6N2TRUE",
  ],
  [
    "an open string",
    "{$P+} var s: string[3]; procedure P(var t: string); begin t := 'abcdef'; Write(High(t)) end; begin P(s); Write(s) end.",
    "3abc",
  ],
  [
    "a constructor that fails",
    "type P = ^T; T = object constructor Init; end; constructor T.Init; begin Fail end; var m: LongInt; begin m := MemAvail; Write(New(P, Init) = nil, m = MemAvail) end.",
    "TRUETRUE",
  ],
  ["version 3's addresses", "const s: Integer = $B800; begin Write(s, Mem[s:1]) end.", "-184327"],
  ["characters that end at a zero", "var a: array[0..9] of Char; begin a := 'ab'; Write(a, '|') end.", "ab|"],
  [
    "HeapError",
    "function H(n: Word): Integer; far; begin H := 1 end; var p: Pointer; begin HeapError := @H; repeat GetMem(p, 60000) until p = nil; Write('full') end.",
    "full",
  ],
  ["an 8087 type with no switch", "var d: Double; begin d := 2.5; Write(Round(d), d) end.", "2 2.50000000000000E+0000"],
  [
    "variables that nothing uses",
    "var a: array[1..60000] of Byte; var b: array[1..60000] of Byte; begin b[60000] := 1; Write(b[60000]) end.",
    "1",
  ],
  [
    "variables that all but fill their segment",
    "uses Crt, Dos; var s: SearchRec; a: array[1..64780] of Byte; begin FindFirst('*.X', 0, s); a[1] := DosError; Write(a[1]) end.",
    "18",
  ],
  ["a constant's place in a set", "const s = [1, 3]; a = 3 in s; b = 2 in s; begin Write(a, b) end.", "TRUEFALSE"],
  [
    "a wide Boolean",
    "var a: WordBool; b: ByteBool; c: LongBool; begin a := WordBool(5); b := a; c := True; Write(a and b and c) end.",
    "TRUE",
  ],
  ["a comment to the end of its line", "begin // it's {\n Write('//') end.", "//"],
  ["System's older variables", "uses Dos; begin FreeMin := 8; SetIntVec(0, SaveInt00); Write(FreeMin) end.", "8"],
  ["version 3's TextMode", "begin GraphColorMode; TextMode; Write(1) end.", "1"],
  [
    "version 3's own record of registers",
    "type R = record ax,bx,cx,dx,bp,si,di,ds,es,flags: Integer end; var g: R; begin g.ax := $3000; MsDos(g); Intr($11, g); Write(g.ax) end.",
    "39",
  ],
  [
    "version 3's buffers and devices",
    "var f: Text[$800]; begin OvrPath('.'); BufLen := 9; Write(Aux, 1); Write(SizeOf(f)) end.",
    "256",
  ],
  [
    "a block at the start of a segment",
    "uses Memory; var p, q: Pointer; m: LongInt; begin GetMem(q, 8); m := MemAvail; p := MemAllocSeg(100); Write(Ofs(p^), m - MemAvail); FreeMem(p, 100); Write(m = MemAvail) end.",
    "0104TRUE",
  ],
])("%s", (_name, source, expected) => {
  expect(output(source)).toBe(expected);
});

test.each([
  [
    "a loop",
    "function Sum(n: Word): Word; assembler; asm mov cx, n; xor ax, ax; @1: add ax, cx; loop @1 end; begin Write(Sum(100)) end.",
    "5050",
  ],
  [
    "a var parameter and a field",
    "type R = record x, y: Word end; var v: R; procedure P(var a: R); assembler; asm les di, a; mov es:[di].R.y, 9; inc word ptr es:[di] end; begin P(v); Write(v.x, v.y) end.",
    "19",
  ],
  [
    "a table in the code",
    "var b: Byte; begin asm jmp @go; @t: db 5, 6, 7; @go: mov bx, 2; mov al, byte ptr @t[bx]; mov b, al end; Write(b) end.",
    "7",
  ],
  [
    "a routine of data",
    "procedure D; assembler; asm db 'hi', 3 end; var a: array[0..2] of Char; begin Move(@D^, a, 3); Write(a[1], Ord(a[2])) end.",
    "i3",
  ],
  [
    "32 bits by prefix",
    "var l: LongInt; begin asm db 66h; mov ax, 5678h; dw 1234h; db 66h; shl ax, 4; db 66h; mov word ptr l, ax end; Write(l = $23456780) end.",
    "TRUE",
  ],
  [
    "an overlapping copy",
    "var s: string; begin s := 'abcd'; asm push ds; pop es; lea si, s[1]; lea di, s[2]; mov cx, 3; cld; rep movsb end; Write(s) end.",
    "aaaa",
  ],
  [
    "signed division and flags",
    "var q, r: Integer; begin asm mov ax, -7; cwd; mov bx, 2; idiv bx; cmp ax, 1; jg @no; jb @no; mov q, ax; mov r, dx; @no: end; Write(q, r) end.",
    "-3-1",
  ],
  [
    "a call of Pascal",
    "var w: Word; function F(n: Word): Word; begin F := n * 3 end; begin asm push 5; call F; mov w, ax end; Write(w) end.",
    "15",
  ],
  [
    "a string result",
    "function F: string; assembler; asm les di, @Result; mov ax, 4101h; stosw end; begin Write(F) end.",
    "A",
  ],
  [
    "a file read through DOS",
    "const n: string = 'A.DAT'#0; var t: Text; w: Word; begin Assign(t, 'A.DAT'); Rewrite(t); Write(t, #1#2); Close(t); asm mov ax, 3D00h; lea dx, n + 1; int 21h; jc @end; mov bx, ax; mov ah, 3Fh; mov cx, 2; lea dx, w; int 21h; @end: end; Write(w) end.",
    "513",
  ],
  [
    "what is lacking, in a routine that is not used",
    "{$L A.OBJ} procedure A; external; procedure B; begin A; asm fld1 end end; begin Write(1) end.",
    "1",
  ],
  [
    "an inline macro",
    "function Mul(a, b: Integer): LongInt; inline($5A/$58/$F7/$EA); begin Write(Mul(-300, 300)) end.",
    "-90000",
  ],
  ["an inline statement", "var w: Word; begin inline($B9/>3/$83/$06/w/2/$E2/$F9); Write(w) end.", "6"],
  [
    "a function's name for its result, and for its code",
    "var n: Word; function F: Word; begin Inc(n); asm mov ax, 4; cmp n, 1; jne @e; call F; inc ax; @e: mov F, ax end end; begin Write(F) end.",
    "5",
  ],
  [
    "a table of jumps",
    "var w: Word; begin asm mov bx, 2; jmp word ptr cs:[@T+bx]; @T: dw @A, @B; @A: mov w, 1; jmp @E; @B: mov w, 2; @E: end; Write(w) end.",
    "2",
  ],
  [
    "a variable's address as data",
    "var w: Word; begin asm jmp @go; @p: dw offset w; @go: mov bx, word ptr cs:@p; mov word ptr [bx], 5 end; Write(w) end.",
    "5",
  ],
  [
    "a routine's address as data",
    "procedure P; far; begin Write(1) end; procedure T; assembler; asm dd P end; begin asm call dword ptr cs:[T] end end.",
    "1",
  ],
  [
    "string instructions with operands",
    "var a, b, c: Word; begin a := 260; asm push ds; pop es; cld; lea si, a; lea di, b; push ds; push ss; pop ds; movs word ptr es:[di], word ptr es:[si]; xor ax, ax; dec si; lods byte ptr es:[si]; pop ds; mov c, ax end; Write(b, c) end.",
    "2601",
  ],
  [
    "a field, in each way of naming it",
    "type R = record x, y: Word end; var v: R; w: Word; begin v.y := 3; asm lea di, v; mov ax, [di].R.y; add ax, R[di].y; add ax, (R ptr [di]).y; add ax, [di+R.y]; add ax, v.y; mov w, ax end; Write(w) end.",
    "15",
  ],
  [
    "a prefix by name before bytes",
    "var a: array[0..1] of LongInt; begin asm push ds; pop es; lea di, a; db 66h; xor ax, ax; inc ax; mov cx, 2; cld; rep; db 66h, 0ABh end; Write(a[1]) end.",
    "1",
  ],
  [
    "the 386's widening moves",
    "var l, m: LongInt; begin asm mov bx, 0FEh; db 66h, 0Fh, 0BEh, 0F3h; db 66h; mov word ptr l, si; db 66h, 0Fh, 0B6h, 0C3h, 66h, 0A3h; dw offset m end; Write(l, m) end.",
    "-2254",
  ],
  [
    "the 386's double shifts",
    "function M(a,b: LongInt): LongInt; assembler; asm db 66h; mov ax, word ptr a; db 66h; imul word ptr b; db 66h,0Fh,0ACh,0D0h,10h; db 66h,0Fh,0A4h,0C2h,10h end; begin Write(M(131072,196608)) end.",
    "393216",
  ],
  [
    "the 386's conditions",
    "var b, c: Byte; begin asm mov ax, 2; cmp ax, 1; db 0Fh, 97h, 0C3h, 0Fh, 94h, 0C7h; mov b, bl; mov c, bh; db 0Fh, 85h, 2, 0, 0B3h, 9; add b, bl end; Write(b, c) end.",
    "20",
  ],
  [
    "the 386's segments",
    "var w: Word; begin w := 3; asm mov ax, ds; db 8Eh, 0E0h; mov bx, offset w; db 64h; mov ax, [bx]; inc ax; mov w, ax end; Write(w) end.",
    "4",
  ],
])("assembler: %s", (_name, source, expected) => {
  expect(output(source)).toBe(expected);
});

test.each([
  ["var i: Integer;\nbegin\n  Write(1 div i)\nend.", "Runtime error 200 at MAIN.PAS:3: division by zero."],
  ["\nprocedure P; begin P end;\nbegin P end.", "Runtime error 202 at MAIN.PAS:2: stack overflow."],
  [
    "var p: Pointer; begin repeat\nGetMem(p, 60000)\nuntil False end.",
    "Runtime error 203 at MAIN.PAS:2: heap overflow.",
  ],
  [
    "var i: Integer; function F: Integer; begin F := 1 div 1 + Trunc(i) end;\nbegin i := F + 1 div i end.",
    "Runtime error 200 at MAIN.PAS:2: division by zero.",
  ],
  [
    "uses Graph; begin\nLine(0, 0, 9, 9) end.",
    "Runtime error 217 at MAIN.PAS:2: graphics not initialised (use InitGraph).",
  ],
  [
    "begin asm\nmov word ptr cs:[@m+1], 9\n@m: mov ax, 1 end end.",
    "Runtime error 216 at MAIN.PAS:2: a stray pointer, or machine code that the porter lacks.",
  ],
])("a run-time error names its line: %j", (source, message) => {
  expect(pascalFailure(play(source).wait(2000).state)).toBe(message);
});

test("the run time has every routine that the units declare", () => {
  const declared = [...LIBRARY.values()].flatMap(nativesOf);
  const given = {};
  const game = createPascalGame(
    { ...compile("begin end."), parts: ["graph", "graph3"] },
    { script: (runtime) => Object.assign(given, runtime) },
  );
  game.tick(game.start({}, 0), NO_INPUT);
  expect(declared.length).toBeGreaterThan(150);
  expect(declared.filter((name) => !(name in given))).toEqual([]);
});

test.each([...LIBRARY.keys()])("the unit %s compiles", (unit) => {
  expect(output(`uses ${unit}; begin Write('ok') end.`)).toBe("ok");
});

test("a program lists the parts of the run time that it needs, and does not start without them", () => {
  expect(compile("uses Crt, Graph, Dos; begin ClrScr end.").parts).toEqual([]);
  const program = compile("uses Graph, Dos; var r: Registers; begin SetColor(1); Intr($33, r) end.");
  expect(program.parts).toEqual(["graph", "hardware"]);
  expect(() => assemblePascalGame(program, {}, {})).toThrow(/without the part .*"graph"/);
});
