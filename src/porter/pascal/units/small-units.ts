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

/** Before Turbo Vision took the name, this was what BGIDriv later was. */
export const DRIVERS = `unit Drivers;
interface
const
  kbEsc = $011B; kbEnter = $1C0D; kbBack = $0E08; kbTab = $0F09;
  kbUp = $4800; kbDown = $5000; kbLeft = $4B00; kbRight = $4D00;
  kbRightShift = $1; kbLeftShift = $2; kbCtrlShift = $4; kbAltShift = $8;
  mbLeftButton = $1; mbRightButton = $2;
function GetShiftState: Byte;
procedure ShowMouse;
procedure HideMouse;
${procedures(LINKED_DRIVERS)}

implementation
${procedures(LINKED_DRIVERS, " begin end;")}
function GetShiftState; begin GetShiftState := Mem[$40:$17] end;
procedure ShowMouse; assembler; asm mov ax, 1; int 33h end;
procedure HideMouse; assembler; asm mov ax, 2; int 33h end;
end.`;
