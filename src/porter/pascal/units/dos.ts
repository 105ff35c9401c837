import { shared } from "./shared.ts";

const FLAGS = `FCarry = $1; FParity = $4; FAuxiliary = $10; FZero = $40; FSign = $80; FOverflow = $800;
  fmClosed = $D7B0; fmInput = $D7B1; fmOutput = $D7B2; fmInOut = $D7B3;`;

const IN_BOTH_UNITS = `var
  DosError: Integer ${shared("dosError")};

procedure GetDate(var Year, Month, Day, DayOfWeek: Word); external;
procedure SetDate(Year, Month, Day: Word); external;
procedure GetTime(var Hour, Minute, Second, Sec100: Word); external;
procedure SetTime(Hour, Minute, Second, Sec100: Word); external;
procedure GetIntVec(IntNo: Byte; var Vector); external;
procedure SetIntVec(IntNo: Byte; Vector: Pointer); external;
function DiskFree(Drive: Byte): LongInt; external;
function DiskSize(Drive: Byte): LongInt; external;`;

export const DOS = `unit Dos;
interface
const
  ${FLAGS}
  ReadOnly = $1; Hidden = $2; SysFile = $4; VolumeID = $8; Directory = $10; Archive = $20; AnyFile = $3F;
type
  ComStr = string[127]; PathStr = string[79]; DirStr = string[67]; NameStr = string[8]; ExtStr = string[4];
  Registers = record
    case Integer of
      0: (AX, BX, CX, DX, BP, SI, DI, DS, ES, Flags: Word);
      1: (AL, AH, BL, BH, CL, CH, DL, DH: Byte)
  end;
  FileRec = record
    Handle, Mode, RecSize: Word; Private: array[1..26] of Byte; UserData: array[1..16] of Byte;
    Name: array[0..79] of Char
  end;
  TextBuf = array[0..127] of Char;
  TextRec = record
    Handle, Mode, BufSize, Private, BufPos, BufEnd: Word; BufPtr: ^TextBuf;
    OpenFunc, InOutFunc, FlushFunc, CloseFunc: Pointer; UserData: array[1..16] of Byte;
    Name: array[0..79] of Char; Buffer: TextBuf
  end;
  SearchRec = record Fill: array[1..21] of Byte; Attr: Byte; Time, Size: LongInt; Name: string[12] end;
  DateTime = record Year, Month, Day, Hour, Min, Sec: Word end;
${IN_BOTH_UNITS}
function FExpand(Path: PathStr): PathStr; external;
{ In version 3 each program declared a record of its own for these. }
procedure Intr(IntNo: Byte; var Regs);
procedure MsDos(var Regs);
procedure FindFirst(Path: PathStr; Attr: Word; var F: SearchRec);
procedure FindNext(var F: SearchRec);
function FSearch(Path: PathStr; DirList: string): PathStr;
procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
procedure PackTime(var T: DateTime; var P: LongInt);
procedure UnpackTime(P: LongInt; var T: DateTime);
procedure GetFAttr(var F; var Attr: Word);
procedure SetFAttr(var F; Attr: Word);
procedure GetFTime(var F; var Time: LongInt);
procedure SetFTime(var F; Time: LongInt);
procedure GetCBreak(var Break: Boolean);
procedure SetCBreak(Break: Boolean);
procedure GetVerify(var Verify: Boolean);
procedure SetVerify(Verify: Boolean);
function DosVersion: Word;
function EnvCount: Integer;
function EnvStr(Index: Integer): string;
function GetEnv(EnvVar: string): string;
procedure SwapVectors;
procedure Exec(Path: PathStr; ComLine: ComStr);
function DosExitCode: Word;
procedure Keep(ExitCode: Word);

implementation
const
  FileTime = $1EC16000; { Noon on 1 June 1995 }
  Searches: Byte = 0;
  Breaks: Boolean = False;
  Verifies: Boolean = False;
type
  Search = record Mask: Byte; Index: Word end;
  PSearch = ^Search;
var
  { Outside the data segment, which a large program may fill to within the few bytes that Borland's Dos took. }
  Masks: array[0..15] of PathStr absolute $C800:0;

function MatchingName(Mask: PathStr; Index: Word): string; external;
function MatchingSize(Mask: PathStr; Index: Word): LongInt; external;
function FileExists(Path: PathStr): Boolean; external;

{ Makes the stack look as INT would leave it, and then "returns" to the handler. }
procedure Intr;
var Vector: Pointer;
begin
  GetIntVec(IntNo, Vector);
  asm
    push ds; push bp
    lds si, Regs; push ds; push si
    pushf; push cs; push offset @Back
    push word ptr Vector + 2; push word ptr Vector
    mov ax, [si]; mov bx, [si+2]; mov cx, [si+4]; mov dx, [si+6]; mov bp, [si+8]; mov di, [si+12]; mov es, [si+16]
    push word ptr [si+14]; mov si, [si+10]; pop ds
    retf
  @Back:
    pushf; push ds; push si; push bp
    mov bp, sp; lds si, [bp+8]
    mov [si], ax; mov [si+2], bx; mov [si+4], cx; mov [si+6], dx; mov [si+12], di; mov [si+16], es
    pop word ptr [si+8]; pop word ptr [si+10]; pop word ptr [si+14]; pop word ptr [si+18]
    add sp, 4; pop bp; pop ds
  end
end;

procedure MsDos; begin Intr($21, Regs) end;

procedure FindFirst;
begin
  Searches := (Searches + 1) mod 16;
  Masks[Searches] := Path;
  with PSearch(@F)^ do begin Mask := Searches; Index := 0 end;
  FindNext(F)
end;

procedure FindNext;
var Found: string[12];
begin
  with PSearch(@F)^ do
  begin
    Found := MatchingName(Masks[Mask and 15], Index);
    DosError := 18;
    if Found = '' then Exit;
    DosError := 0;
    F.Name := Found; F.Attr := Archive; F.Time := FileTime; F.Size := MatchingSize(Masks[Mask and 15], Index);
    Inc(Index)
  end
end;

function FSearch; begin if FileExists(Path) then FSearch := Path else FSearch := '' end;

procedure FSplit;
var I: Integer;
begin
  I := Length(Path);
  while (I > 0) and not (Path[I] in ['\\', ':']) do Dec(I);
  Dir := Copy(Path, 1, I);
  Delete(Path, 1, I);
  I := Pos('.', Path + '.');
  Name := Copy(Path, 1, I - 1);
  Ext := Copy(Path, I, 4)
end;

procedure PackTime;
begin
  with T do P := LongInt((Year - 1980) shl 9 + Month shl 5 + Day) shl 16 + (Hour shl 11 + Min shl 5 + Sec shr 1)
end;

procedure UnpackTime;
begin
  T.Year := 1980 + P shr 25; T.Month := P shr 21 and 15; T.Day := P shr 16 and 31;
  T.Hour := P shr 11 and 31; T.Min := P shr 5 and 63; T.Sec := P and 31 * 2
end;

procedure SetFAttr;
begin
  if FileExists(Copy(FileRec(F).Name, 1, Pos(#0, FileRec(F).Name) - 1)) then DosError := 0 else DosError := 2
end;

procedure GetFAttr; begin SetFAttr(F, 0); if DosError = 0 then Attr := Archive else Attr := 0 end;
procedure GetFTime; begin Time := FileTime; DosError := 0 end;
procedure SetFTime; begin DosError := 0 end;
procedure GetCBreak; begin Break := Breaks end;
procedure SetCBreak; begin Breaks := Break end;
procedure GetVerify; begin Verify := Verifies end;
procedure SetVerify; begin Verifies := Verify end;
function DosVersion; begin DosVersion := 5 end;

{ The environment is empty, and there is no other program to run. }
function EnvCount; begin EnvCount := 0 end;
function EnvStr; begin EnvStr := '' end;
function GetEnv; begin GetEnv := '' end;
procedure SwapVectors; begin end;
procedure Exec; begin DosError := 2 end;
function DosExitCode; begin DosExitCode := 0 end;
procedure Keep; begin Halt(ExitCode) end;
end.`;

/** The part of WinDos that does not differ from Dos but in its names. */
export const WIN_DOS = `unit WinDos;
interface
uses Dos;
const
  ${FLAGS}
  faReadOnly = $1; faHidden = $2; faSysFile = $4; faVolumeID = $8; faDirectory = $10; faArchive = $20; faAnyFile = $3F;
type
  TRegisters = Registers; TDateTime = DateTime; TFileRec = FileRec; TTextRec = TextRec;
${IN_BOTH_UNITS}
procedure Intr(IntNo: Byte; var Regs: TRegisters);
procedure MsDos(var Regs: TRegisters);

implementation
procedure Intr; begin Dos.Intr(IntNo, Regs) end;
procedure MsDos; begin Dos.MsDos(Regs) end;
end.`;
