export const STRINGS = `unit Strings;
interface
function StrPas(Str: PChar): string; external;
function StrLen(Str: PChar): Word;
function StrEnd(Str: PChar): PChar;
function StrMove(Dest, Source: PChar; Count: Word): PChar;
function StrCopy(Dest, Source: PChar): PChar;
function StrECopy(Dest, Source: PChar): PChar;
function StrLCopy(Dest, Source: PChar; MaxLen: Word): PChar;
function StrPCopy(Dest: PChar; Source: string): PChar;
function StrCat(Dest, Source: PChar): PChar;
function StrLCat(Dest, Source: PChar; MaxLen: Word): PChar;
function StrComp(Str1, Str2: PChar): Integer;
function StrIComp(Str1, Str2: PChar): Integer;
function StrLComp(Str1, Str2: PChar; MaxLen: Word): Integer;
function StrLIComp(Str1, Str2: PChar; MaxLen: Word): Integer;
function StrScan(Str: PChar; Chr: Char): PChar;
function StrRScan(Str: PChar; Chr: Char): PChar;
function StrPos(Str1, Str2: PChar): PChar;
function StrUpper(Str: PChar): PChar;
function StrLower(Str: PChar): PChar;
function StrNew(Str: PChar): PChar;
procedure StrDispose(Str: PChar);

implementation
function StrEnd; begin while Str^ <> #0 do Inc(Str); StrEnd := Str end;
function StrLen; begin StrLen := StrEnd(Str) - Str end;
function StrMove; begin Move(Source^, Dest^, Count); StrMove := Dest end;
function StrCopy; begin StrCopy := StrMove(Dest, Source, StrLen(Source) + 1) end;
function StrECopy; begin StrECopy := StrEnd(StrCopy(Dest, Source)) end;
function StrCat; begin StrCopy(StrEnd(Dest), Source); StrCat := Dest end;

function StrLCopy;
begin
  if StrLen(Source) < MaxLen then MaxLen := StrLen(Source);
  StrLCopy := StrMove(Dest, Source, MaxLen);
  Dest[MaxLen] := #0
end;

function StrPCopy;
begin
  StrPCopy := StrMove(Dest, @Source[1], Length(Source));
  Dest[Length(Source)] := #0
end;

function StrLCat;
begin
  if StrLen(Dest) < MaxLen then StrLCopy(StrEnd(Dest), Source, MaxLen - StrLen(Dest));
  StrLCat := Dest
end;

function Compare(Str1, Str2: PChar; MaxLen: Word; IgnoresCase: Boolean): Integer;
var Difference: Integer;
begin
  Difference := 0;
  while (MaxLen > 0) and (Difference = 0) do
  begin
    if IgnoresCase then Difference := Ord(UpCase(Str1^)) - Ord(UpCase(Str2^))
    else Difference := Ord(Str1^) - Ord(Str2^);
    if Str1^ = #0 then Break;
    Inc(Str1); Inc(Str2); Dec(MaxLen)
  end;
  Compare := Difference
end;

function StrComp; begin StrComp := Compare(Str1, Str2, $FFFF, False) end;
function StrIComp; begin StrIComp := Compare(Str1, Str2, $FFFF, True) end;
function StrLComp; begin StrLComp := Compare(Str1, Str2, MaxLen, False) end;
function StrLIComp; begin StrLIComp := Compare(Str1, Str2, MaxLen, True) end;

function StrScan;
begin
  while (Str^ <> Chr) and (Str^ <> #0) do Inc(Str);
  if Str^ = Chr then StrScan := Str else StrScan := nil
end;

function StrRScan;
var I: Word;
begin
  StrRScan := nil;
  for I := 0 to StrLen(Str) do if Str[I] = Chr then StrRScan := Str + I
end;

function StrPos;
begin
  while (Str1^ <> #0) and (StrLComp(Str1, Str2, StrLen(Str2)) <> 0) do Inc(Str1);
  if Str1^ = #0 then StrPos := nil else StrPos := Str1
end;

function StrUpper;
begin
  StrUpper := Str;
  while Str^ <> #0 do begin Str^ := UpCase(Str^); Inc(Str) end
end;

function StrLower;
begin
  StrLower := Str;
  while Str^ <> #0 do begin if Str^ in ['A'..'Z'] then Inc(Str^, 32); Inc(Str) end
end;

function StrNew;
var Block: PChar;
begin
  StrNew := nil;
  if (Str = nil) or (Str^ = #0) then Exit;
  GetMem(Block, StrLen(Str) + 1);
  StrNew := StrCopy(Block, Str)
end;

procedure StrDispose; begin if Str <> nil then FreeMem(Str, StrLen(Str) + 1) end;
end.`;
