export const PASCAL_GAMES: Readonly<Record<string, string>> = {
  Snake: `program Snake;
{ Each apple leaves a stone where it grew. }
uses Crt;
type Thing = (Grass, Body, Apple, Stone);
const
  Looks: array[Thing] of Char = (' ', #219, #3, #178);
  Colours: array[Thing] of Byte = (Black, LightGreen, LightRed, Brown);
var
  Field: array[1..39, 2..24] of Thing;
  Trail: array[0..999] of record X, Y: Integer; Fed: Boolean end;
  X, Y, DX, DY, Head, Tail, Score: Integer;
  Met: Thing;

procedure Put(X, Y: Integer; What: Thing);
begin
  Field[X, Y] := What;
  GotoXY(X, Y); TextColor(Colours[What]); Write(Looks[What])
end;

procedure Say(Words: string);
begin
  GotoXY(1, 1); TextColor(Yellow);
  Write('Apples ', Score, '  ', Words); ClrEol
end;

procedure GrowApple;
var X, Y: Integer;
begin
  repeat X := 2 + Random(37); Y := 3 + Random(21) until Field[X, Y] = Grass;
  Put(X, Y, Apple)
end;

procedure Steer;
begin
  case ReadKey of
    #72: if DY = 0 then begin DX := 0; DY := -1 end;
    #80: if DY = 0 then begin DX := 0; DY := 1 end;
    #75: if DX = 0 then begin DX := -1; DY := 0 end;
    #77: if DX = 0 then begin DX := 1; DY := 0 end
  end
end;

procedure Crawl;
begin
  Inc(X, DX); Inc(Y, DY); Met := Field[X, Y];
  Head := (Head + 1) mod 1000;
  Trail[Head].X := X; Trail[Head].Y := Y; Trail[Head].Fed := Met = Apple;
  Put(X, Y, Body);
  if Met = Apple then
  begin
    Inc(Score); Say(''); GrowApple; Sound(600 + 20 * Score)
  end
  else if (Head - Tail + 1000) mod 1000 > 4 + 2 * Score then
  begin
    Tail := (Tail + 1) mod 1000;
    with Trail[Tail] do if Fed then Put(X, Y, Stone) else Put(X, Y, Grass)
  end
end;

begin
  TextMode(CO40); Randomize;
  repeat
    for X := 1 to 39 do
      for Y := 2 to 24 do
        if (X in [1, 39]) or (Y in [2, 24]) then Put(X, Y, Stone) else Put(X, Y, Grass);
    X := 8; Y := 13; DX := 1; DY := 0; Head := 0; Tail := 0; Score := 0;
    GrowApple; Crawl; Say('The arrows steer.');
    repeat until KeyPressed;
    repeat
      if KeyPressed and (ReadKey = #0) then Steer;
      Crawl; Delay(130 - 60 * Score div (Score + 10)); NoSound
    until Met in [Body, Stone];
    Sound(90); Delay(300); NoSound; Say('Ouch! Space plays again.');
    repeat until ReadKey = ' '
  until False
end.
`,

  Moth: `program Moth;
{ Flutter between the candles and the cobwebs. }
uses Crt, Graph;
const Across = 120; Gap = 70; Floor = 440;
var
  Driver, Mode, Score, Best, I: Integer;
  Height, Fall: Real;
  Posts: array[0..2] of record X, Y: Integer end;
  Burnt: Boolean;

procedure Box(Left, Top, Right, Bottom, Colour: Integer);
begin
  SetFillStyle(SolidFill, Colour); Bar(Left, Top, Right, Bottom)
end;

procedure Say(Words: string);
var Now, Most: string;
begin
  Str(Score, Now); Str(Best, Most); Box(0, Floor, 639, 479, Blue);
  OutTextXY(16, 452, Now + ' (best ' + Most + ')  ' + Words)
end;

procedure DrawMoth(Wings, Body: Integer);
var Y: Integer;
begin
  Y := Round(Height);
  Box(Across - 4, Y - 8 * Ord(Fall > 0), Across + 4, Y + 8 * Ord(Fall <= 0), Wings);
  Box(Across - 10, Y - 2, Across + 10, Y + 2, Body)
end;

{ A post moves by gaining a strip in front and losing one behind. }
procedure MovePost(var X, Y: Integer);
begin
  Dec(X, 4);
  Box(X, 0, X + 3, Y - Gap, DarkGray);
  Box(X, Y + Gap, X + 3, Y + Gap + 12, Yellow);
  Box(X, Y + Gap + 13, X + 3, Floor - 1, White);
  Box(X + 32, 0, X + 35, Floor - 1, Black);
  if (Abs(X + 16 - Across) < 26) and (Abs(Height - Y) > Gap - 8) then Burnt := True;
  if X = Across - 44 then begin Inc(Score); Say(''); Sound(880) end;
  if X < -36 then begin X := 740; Y := 120 + Random(200) end
end;

begin
  Driver := VGA; Mode := VGAHi; InitGraph(Driver, Mode, '');
  SetTextStyle(DefaultFont, HorizDir, 2); Randomize;
  repeat
    ClearDevice; Score := 0; Height := 220; Fall := -4; Burnt := False;
    for I := 0 to 2 do begin Posts[I].X := 640 + 260 * I; Posts[I].Y := 220 end;
    DrawMoth(LightGray, Brown); Say('Space flaps.');
    repeat until ReadKey = ' ';
    repeat
      DrawMoth(Black, Black);
      while KeyPressed do if ReadKey = ' ' then Fall := -5.5;
      Fall := Fall + 0.35; Height := Height + Fall;
      for I := 0 to 2 do MovePost(Posts[I].X, Posts[I].Y);
      DrawMoth(LightGray, Brown); Delay(22); NoSound
    until Burnt or (Height < 10) or (Height > Floor - 20);
    if Score > Best then Best := Score;
    Say('Singed! Space again.');
    for I := 40 downto 1 do begin Sound(20 * I); Delay(12) end;
    NoSound;
    while KeyPressed do ReadKey;
    repeat until ReadKey = ' '
  until False
end.
`,

  Robots: `program Robots;
{ They all step straight at you. Make them run into each other. }
uses Crt;
const Wide = 39; High = 22;
type Floor = array[1..Wide, 1..High] of Byte;
var
  Here: Floor;  { 1 is a robot, and more is scrap. }
  X, Y, Wave, Left, Jumps, I: Integer;

function Towards(Gap: Integer): Integer;
begin Towards := Ord(Gap > 0) - Ord(Gap < 0) end;

procedure Jump;
begin
  repeat X := 1 + Random(Wide); Y := 1 + Random(High) until Here[X, Y] = 0
end;

procedure Show(Words: string);
var I, J: Integer;
begin
  Left := 0;
  for J := 1 to High do
  begin
    GotoXY(1, J + 1);
    for I := 1 to Wide do
      if (I = X) and (J = Y) then begin TextColor(Yellow); Write(#2) end
      else case Here[I, J] of
        0: begin TextColor(Blue); Write(#250) end;
        1: begin TextColor(LightRed); Write(#234); Inc(Left) end;
        else begin TextColor(LightGray); Write(#15) end
      end
  end;
  TextColor(White); GotoXY(1, 1);
  Write('Wave ', Wave, '  Robots ', Left, '  Jumps ', Jumps); ClrEol;
  GotoXY(1, 25); Write(Words); ClrEol
end;

procedure Step(DX, DY: Integer);
begin
  if (X + DX in [1..Wide]) and (Y + DY in [1..High]) and (Here[X + DX, Y + DY] = 0) then
  begin Inc(X, DX); Inc(Y, DY) end
end;

procedure Chase;
var Next: Floor; I, J: Integer;
begin
  FillChar(Next, SizeOf(Next), 0);
  for I := 1 to Wide do
    for J := 1 to High do
      if Here[I, J] = 1 then Inc(Next[I + Towards(X - I), J + Towards(Y - J)])
      else if Here[I, J] > 1 then Inc(Next[I, J], 2);
  Here := Next; Sound(120); Delay(15); NoSound
end;

begin
  TextMode(CO40); Randomize;
  repeat
    Inc(Wave); Inc(Jumps, 2); FillChar(Here, SizeOf(Here), 0);
    for I := 1 to 4 + 4 * Wave do begin Jump; Here[X, Y] := 1 end;
    Jump; Show('Arrows move, Space waits, Enter jumps.');
    repeat
      case ReadKey of
        #0: case ReadKey of
          #72: Step(0, -1); #80: Step(0, 1); #75: Step(-1, 0); #77: Step(1, 0)
        end;
        #13: if Jumps > 0 then begin Dec(Jumps); Jump end
      end;
      Chase; Show('Arrows move, Space waits, Enter jumps.')
    until (Left = 0) or (Here[X, Y] > 0);
    if Here[X, Y] = 0 then Show('All scrap! Enter for the next wave.')
    else begin Show('Caught! Enter plays again.'); Wave := 0; Jumps := 0 end;
    repeat until ReadKey = #13
  until False
end.
`,
};
