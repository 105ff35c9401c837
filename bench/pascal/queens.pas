{ Calls and recursion: counts the ways to put eleven queens on a board. }
program Queens;
const Size = 11;
var
  Columns: array[1..Size] of Boolean;
  Rising: array[2..2 * Size] of Boolean;
  Falling: array[1 - Size..Size - 1] of Boolean;
  Ways: LongInt;
  Pass: Integer;

function IsFree(Row, Column: Integer): Boolean;
begin
  IsFree := not (Columns[Column] or Rising[Row + Column] or Falling[Row - Column])
end;

procedure Mark(Row, Column: Integer; Taken: Boolean);
begin
  Columns[Column] := Taken;
  Rising[Row + Column] := Taken;
  Falling[Row - Column] := Taken
end;

procedure Place(Row: Integer);
var Column: Integer;
begin
  if Row > Size then Inc(Ways)
  else
    for Column := 1 to Size do
      if IsFree(Row, Column) then
      begin
        Mark(Row, Column, True);
        Place(Row + 1);
        Mark(Row, Column, False)
      end
end;

begin
  for Pass := 1 to 3 do
  begin
    Ways := 0;
    Place(1)
  end;
  WriteLn(Ways)
end.
