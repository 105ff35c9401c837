/** What is printed goes nowhere. */
export const PRINTER = `unit Printer;
interface
var Lst: Text;
implementation
begin
  Assign(Lst, 'LPT1'); Rewrite(Lst)
end.`;

/** All of a program's code is always at hand, so there is nothing to manage. */
export const OVERLAY = `unit Overlay;
interface
const
  ovrOk = 0; ovrError = -1; ovrNotFound = -2; ovrNoMemory = -3; ovrIOError = -4; ovrNoEMSDriver = -5;
  ovrNoEMSMemory = -6;
  OvrResult: Integer = 0; OvrTrapCount: Word = 0; OvrLoadCount: Word = 0; OvrFileMode: Byte = 0;
procedure OvrInit(FileName: string);
procedure OvrInitEMS;
procedure OvrSetBuf(Size: LongInt);
function OvrGetBuf: LongInt;
procedure OvrSetRetry(Size: LongInt);
function OvrGetRetry: LongInt;
procedure OvrClearBuf;

implementation
var Buffer, Retry: LongInt;
procedure OvrInit; begin OvrResult := ovrOk end;
procedure OvrInitEMS; begin OvrResult := ovrNoEMSDriver end;
procedure OvrSetBuf; begin Buffer := Size; OvrResult := ovrOk end;
function OvrGetBuf; begin OvrGetBuf := Buffer end;
procedure OvrSetRetry; begin Retry := Size end;
function OvrGetRetry; begin OvrGetRetry := Retry end;
procedure OvrClearBuf; begin end;
end.`;

/** Of Turbo Vision's two lowest units, games borrow a few plain types and routines. */
export const OBJECTS = `unit Objects;
interface
type
  PString = ^string;
  TByteArray = array[0..32767] of Byte; PByteArray = ^TByteArray;
  TWordArray = array[0..16383] of Word; PWordArray = ^TWordArray;
  WordRec = record Lo, Hi: Byte end;
  LongRec = record Lo, Hi: Word end;
  PtrRec = record Ofs, Seg: Word end;
  TPoint = object X, Y: Integer end;
  PObject = ^TObject;
  TObject = object
    constructor Init;
    procedure Free;
    destructor Done; virtual;
  end;
procedure Abstract;
function NewStr(const S: string): PString;
procedure DisposeStr(P: PString);
function LongMul(X, Y: Integer): LongInt;
function LongDiv(X: LongInt; Y: Integer): Integer;

implementation
constructor TObject.Init; begin FillChar(Ptr(Seg(Self), Ofs(Self) + 2)^, SizeOf(Self) - 2, 0) end;
procedure TObject.Free; begin Dispose(PObject(@Self), Done) end;
destructor TObject.Done; begin end;
procedure Abstract; begin RunError(211) end;

function NewStr;
var P: PString;
begin
  P := nil;
  if S <> '' then begin GetMem(P, Length(S) + 1); P^ := S end;
  NewStr := P
end;

procedure DisposeStr; begin if P <> nil then FreeMem(P, Length(P^) + 1) end;
function LongMul; begin LongMul := LongInt(X) * Y end;
function LongDiv; begin LongDiv := X div Y end;
end.`;

const procedures = (names: string, rest = ""): string =>
  names.replace(/\w+/g, (name) => `procedure ${name}Proc;${rest}`);

const LINKED_DRIVERS = "ATTDriver CgaDriver EgaVgaDriver HercDriver PC3270Driver";
const LINKED_FONTS = "GothicFont SansSerifFont SmallFont TriplexFont";

/**
 * Games linked Graph's drivers and fonts in through units that came with the compiler, and so are not in their folders.
 * Only the addresses of the routines are used, to register them.
 */
const linking = (unit: string, names: string): string =>
  `unit ${unit}; interface ${procedures(names)} implementation ${procedures(names, " begin end;")} end.`;

export const BGI_DRIVERS = linking("BGIDriv", LINKED_DRIVERS);
export const BGI_FONTS = linking("BGIFont", LINKED_FONTS);
export const FONTS = linking("Fonts", LINKED_FONTS);

/** Its mouse and keyboard events. Before Turbo Vision took the name, this was what BGIDriv later was. */
export const DRIVERS = `unit Drivers;
interface
uses Objects;
const
  kbEsc = $011B; kbEnter = $1C0D; kbBack = $0E08; kbTab = $0F09;
  kbUp = $4800; kbDown = $5000; kbLeft = $4B00; kbRight = $4D00;
  kbHome = $4700; kbEnd = $4F00; kbPgUp = $4900; kbPgDn = $5100; kbIns = $5200; kbDel = $5300; kbAltX = $2D00;
  ${Array.from({ length: 10 }, (_, index) => `kbF${index + 1} = ${0x3b00 + 0x100 * index};`).join(" ")}
  kbRightShift = $1; kbLeftShift = $2; kbCtrlShift = $4; kbAltShift = $8;
  mbLeftButton = $1; mbRightButton = $2;
  evNothing = 0; evMouseDown = $1; evMouseUp = $2; evMouseMove = $4; evMouseAuto = $8; evMouse = $F;
  evKeyDown = $10; evKeyboard = $10;
  ButtonCount: Byte = 2;
type
  PEvent = ^TEvent;
  TEvent = record
    What: Word;
    case Word of
      evMouse: (Buttons: Byte; Double: Boolean; Where: TPoint);
      evKeyDown: (case Integer of 0: (KeyCode: Word); 1: (CharCode: Char; ScanCode: Byte))
  end;
var
  MouseWhere: TPoint;
  MouseButtons: Byte;
  MouseEvents: Boolean;

function GetShiftState: Byte;
procedure ShowMouse;
procedure HideMouse;
procedure InitEvents;
procedure DoneEvents;
procedure GetKeyEvent(var Event: TEvent);
procedure GetMouseEvent(var Event: TEvent);
${procedures(LINKED_DRIVERS)}

implementation
${procedures(LINKED_DRIVERS, " begin end;")}
function GetShiftState; begin GetShiftState := Mem[$40:$17] end;
procedure ShowMouse; assembler; asm mov ax, 1; int 33h end;
procedure HideMouse; assembler; asm mov ax, 2; int 33h end;
procedure DoneEvents; begin HideMouse; MouseEvents := False end;

procedure InitEvents;
var Event: TEvent;
begin
  MouseEvents := True;
  GetMouseEvent(Event);
  ShowMouse
end;

procedure GetKeyEvent;
var Key: Word;
begin
  asm mov Key, 0; mov ah, 1; int 16h; jz @None; mov ah, 0; int 16h; mov Key, ax; @None: end;
  Event.KeyCode := Key;
  if Key = 0 then Event.What := evNothing else Event.What := evKeyDown
end;

{ An event is a change since the last call. Places are counted in characters. }
procedure GetMouseEvent;
var Held: Byte; X, Y: Integer;
begin
  asm mov ax, 3; int 33h; mov Held, bl; shr cx, 3; shr dx, 3; mov X, cx; mov Y, dx end;
  if not MouseEvents then Event.What := evNothing
  else if (Held > 0) and (MouseButtons = 0) then Event.What := evMouseDown
  else if (Held = 0) and (MouseButtons > 0) then Event.What := evMouseUp
  else if (X <> MouseWhere.X) or (Y <> MouseWhere.Y) then Event.What := evMouseMove
  else Event.What := evNothing;
  MouseButtons := Held; MouseWhere.X := X; MouseWhere.Y := Y;
  Event.Buttons := Held; Event.Double := False; Event.Where := MouseWhere
end;
end.`;

/** Sound and picture routines borrow Turbo Vision's ways of allocating, which give nil when there is no room. */
export const MEMORY = `unit Memory;
interface
function MemAlloc(Size: Word): Pointer;
function MemAllocSeg(Size: Word): Pointer;

implementation
function TryToAllocate(Size: Word): Pointer; external;
function MemAlloc; begin MemAlloc := TryToAllocate(Size) end;

{ Blocks start at offset 0 or 8, so there are eight bytes to give back at one end or the other. }
function MemAllocSeg;
var P: Pointer;
begin
  Size := (Size + 7) and $FFF8;
  P := TryToAllocate(Size + 8);
  if P = nil then MemAllocSeg := nil
  else if Ofs(P^) = 0 then begin MemAllocSeg := P; FreeMem(Ptr(Seg(P^), Size), 8) end
  else begin MemAllocSeg := Ptr(Seg(P^) + 1, 0); FreeMem(P, 8) end
end;
end.`;
