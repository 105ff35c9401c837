import { COLOURS, shared } from "./shared.ts";

export const CRT = `unit Crt;
interface
const
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;
  ${COLOURS} Blink = 128;
var
  CheckBreak, CheckEOF, CheckSnow: Boolean;
  DirectVideo: Boolean ${shared("directVideo")};
  LastMode: Word ${shared("lastMode")};
  TextAttr: Byte ${shared("textAttr")};
  WindMin: Word ${shared("windMin")};
  WindMax: Word ${shared("windMax")};

function KeyPressed: Boolean; external;
procedure TextMode(Mode: Integer); external;
procedure Window(X1, Y1, X2, Y2: Byte); external;
procedure GotoXY(X, Y: Byte); external;
function WhereX: Byte; external;
function WhereY: Byte; external;
procedure ClrScr; external;
procedure ClrEol; external;
procedure InsLine; external;
procedure DelLine; external;
procedure TextColor(Color: Byte); external;
procedure TextBackground(Color: Byte); external;
procedure LowVideo; external;
procedure HighVideo; external;
procedure NormVideo; external;
procedure Sound(Hz: Word); external;
procedure NoSound; external;
function ReadKey: Char;
procedure Delay(MS: Word);
procedure AssignCrt(var F: Text);

implementation
procedure StartCrt; external;
procedure Sleep; external;
function TakeKey: Char; external;
procedure SetDeadline(var Deadline; MS: Word); external;
function SleepsUntil(var Deadline): Boolean; external;

function ReadKey;
begin
  while not KeyPressed do Sleep;
  ReadKey := TakeKey
end;

procedure Delay;
var Deadline: array[1..8] of Byte;
begin
  SetDeadline(Deadline, MS);
  while SleepsUntil(Deadline) do
end;

procedure AssignCrt; begin Assign(F, '') end;

begin
  CheckBreak := True;
  DirectVideo := True;
  StartCrt
end.`;
