import { shared } from "./shared.ts";

export const SYSTEM = `unit System;
interface
const
  MaxInt = 32767; MaxLongInt = 2147483647;
  ExitProc: Pointer = nil; PrefixSeg: Word = $50; StackLimit: Word = 0; FreeList: Pointer = nil;
  Test8086: Byte = 2; Test8087: Byte = 3; SelectorInc: Word = $1000;
  Seg0040: Word = $40; SegA000: Word = $A000; SegB000: Word = $B000; SegB800: Word = $B800;
var
  Input: Text ${shared("input")};
  Output: Text ${shared("output")};
  RandSeed: LongInt ${shared("randSeed")};
  ExitCode: Integer ${shared("exitCode")};
  ErrorAddr: Pointer ${shared("errorAddr")};
  InOutRes: Integer ${shared("inOutRes")};
  FileMode: Byte ${shared("fileMode")};
  HeapOrg: Pointer ${shared("heapOrg")};
  HeapPtr: Pointer ${shared("heapPtr")};
  HeapEnd: Pointer ${shared("heapEnd")};
  HeapError: Pointer ${shared("heapError")};
var
  HeapList, FreePtr: Pointer;
  FreeMin, OvrCodeList, OvrHeapSize, OvrHeapOrg, OvrHeapPtr, OvrHeapEnd, OvrLoadList: Word;
  SaveInt00, SaveInt02, SaveInt1B, SaveInt21, SaveInt23, SaveInt24, SaveInt75: Pointer;

procedure Randomize; external;
procedure Move(var Source, Dest; Count: Word); external;
function IOResult: Integer; external;
function ParamCount: Word; external;
function ParamStr(Index: Word): string; external;
function SPtr: Word; external;
function MemAvail: LongInt; external;
function MaxAvail: LongInt; external;
procedure FreeMem(P: Pointer; Size: Word); external;
procedure Release(P: Pointer); external;
procedure GetMem(var P; Size: Word);
procedure Mark(var P);
procedure GetDir(Drive: Byte; var S: OpenString);

implementation
type
  HeapHandler = function(Size: Word): Integer;
  ExitHandler = procedure;

function TryToAllocate(Size: Word): Pointer; external;
function HasInput(var F: Text; LastSkipped: Byte): Boolean; external;
function CurrentFolder: string; external;
procedure Finish; external;

{ The program's HeapError may answer 1 to be given nil, or 2 to try again. }
function Allocate(Size: Word): Pointer;
var P: Pointer; Answer: Integer;
begin
  repeat
    P := TryToAllocate(Size);
    Answer := 1;
    if (P = nil) and (Size > 0) then
      if HeapError = nil then Answer := 0 else Answer := HeapHandler(HeapError)(Size);
    if Answer = 0 then RunError(203)
  until Answer = 1;
  Allocate := P
end;

procedure GetMem; begin Pointer(P) := Allocate(Size) end;
procedure Mark; begin Pointer(P) := HeapPtr end;
procedure GetDir; begin S := CurrentFolder end;

procedure AwaitInput(var F: Text; LastSkipped: Byte);
begin
  while not HasInput(F, LastSkipped) do
end;

procedure Terminate;
var Handler: ExitHandler;
begin
  while ExitProc <> nil do
  begin
    @Handler := ExitProc;
    ExitProc := nil;
    InOutRes := 0;
    Handler
  end;
  repeat Finish until False
end;

procedure HaltWith(Code: Word);
begin
  ExitCode := Code;
  ErrorAddr := nil;
  Terminate
end;

begin
  FileMode := 2;
  Assign(Input, ''); Reset(Input);
  Assign(Output, ''); Rewrite(Output)
end.`;
