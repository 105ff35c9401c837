{ Lander: bring the ship down gently on a pad before the fuel runs out.
  Left and Right steer, Up or Space fires the engine, and Esc leaves.
  Narrow pads score more. The best score is kept in LANDER.DAT. }
program Lander;

uses Crt, Graph;

const
  Step = 16;           { The ground has a corner every so many pixels }
  Corners = 40;
  Gravity = 0.012;
  Thrust = 0.034;
  SideThrust = 0.02;
  SafeSpeed = 0.9;
  BurnFrames = 10;     { A key keeps a jet alight until the keyboard repeats it }

type
  TPad = record First, Width: Integer end;
  TShip = record
    X, Y, DX, DY: Real;
    Main, Side: Integer   { Frames of burn left. Side is negative to the left }
  end;
  TOutcome = (Flying, Landed, Crashed, Quit);

var
  Ground: array[0..Corners] of Integer;
  Pads: array[1..3] of TPad;
  Ship: TShip;
  Fuel, Score, Best, Ships: Integer;
  Outcome: TOutcome;

function Numeral(N: Integer): string;
var S: string;
begin
  Str(N, S);
  Numeral := S
end;

procedure LoadBest;
var F: file of Integer;
begin
  Assign(F, 'LANDER.DAT');
  {$I-} Reset(F); Read(F, Best); Close(F); {$I+}
  if IOResult <> 0 then Best := 0
end;

procedure SaveBest;
var F: file of Integer;
begin
  Best := Score;
  Assign(F, 'LANDER.DAT');
  Rewrite(F); Write(F, Best); Close(F)
end;

function Worth(const Pad: TPad): Integer;
begin
  Worth := 600 div Pad.Width
end;

procedure MakeGround;
var I, P: Integer;
begin
  Ground[0] := 380;
  for I := 1 to Corners do
  begin
    Ground[I] := Ground[I - 1] + Integer(Random(81)) - 40;
    if Ground[I] < 260 then Ground[I] := 260 + Random(30);
    if Ground[I] > 450 then Ground[I] := 450 - Random(30)
  end;
  for P := 1 to 3 do
    with Pads[P] do
    begin
      Width := 2 + (P + Score div 100) mod 3;
      First := (P - 1) * 13 + 1 + Random(8);
      for I := 1 to Width do Ground[First + I] := Ground[First]
    end
end;

procedure DrawWorld;
var
  Outline: array[0..Corners + 2] of PointType;
  I: Integer;
begin
  ClearDevice;
  for I := 1 to 90 do PutPixel(Random(640), 24 + Random(400), DarkGray + 7 * Random(2));
  for I := 0 to Corners do
  begin
    Outline[I].X := I * Step;
    Outline[I].Y := Ground[I]
  end;
  Outline[Corners + 1].X := 640; Outline[Corners + 1].Y := 479;
  Outline[Corners + 2].X := 0; Outline[Corners + 2].Y := 479;
  SetColor(LightGray);
  SetFillStyle(InterleaveFill, DarkGray);
  FillPoly(Corners + 3, Outline);
  SetFillStyle(SolidFill, LightGreen);
  SetColor(White);
  for I := 1 to 3 do
    with Pads[I] do
    begin
      Bar(First * Step, Ground[First], (First + Width) * Step, Ground[First] + 2);
      OutTextXY(First * Step + Width * Step div 2, Ground[First] + 12, Numeral(Worth(Pads[I])))
    end;
  OutTextXY(24, 8, 'Fuel');
  OutTextXY(264, 8, 'Fall');
  OutTextXY(500, 8, 'Ships ' + Numeral(Ships) + '  Score ' + Numeral(Score) + '  Best ' + Numeral(Best))
end;

function IsSlow: Boolean;
begin
  IsSlow := (Ship.DY < SafeSpeed) and (Abs(Ship.DX) < SafeSpeed / 2)
end;

procedure DrawGauge(X, Size, Full, Colour: Integer);
begin
  if Size < 0 then Size := 0 else if Size > Full then Size := Full;
  SetFillStyle(SolidFill, Colour); Bar(X, 4, X + Size, 11);
  SetFillStyle(SolidFill, DarkGray); Bar(X + Size, 4, X + Full, 11)
end;

{ The lines are XORed, so drawing the ship a second time rubs it out. }
procedure DrawShip(const Ship: TShip);
var X, Y: Integer;
begin
  X := Round(Ship.X); Y := Round(Ship.Y);
  SetWriteMode(XORPut);
  SetColor(White);
  MoveTo(X - 8, Y); LineRel(3, -7); LineRel(0, -6); LineRel(5, -5); LineRel(5, 5); LineRel(0, 6); LineRel(3, 7);
  Line(X - 4, Y - 6, X + 4, Y - 6);
  SetColor(Yellow);
  if Ship.Main > 0 then begin MoveTo(X - 3, Y - 4); LineRel(3, 10 + Ship.Main mod 3 * 2); LineTo(X + 3, Y - 4) end;
  if Ship.Side < 0 then Line(X + 7, Y - 10, X + 14, Y - 10);
  if Ship.Side > 0 then Line(X - 14, Y - 10, X - 7, Y - 10);
  SetWriteMode(CopyPut)
end;

procedure ReadControls;
begin
  while KeyPressed do
    case ReadKey of
      ' ': Ship.Main := BurnFrames;
      #27: Outcome := Quit;
      #0: case Ord(ReadKey) of
            72: Ship.Main := BurnFrames;
            75: Ship.Side := -BurnFrames;
            77: Ship.Side := BurnFrames
          end
    end
end;

procedure MoveShip;
begin
  with Ship do
  begin
    if Fuel <= 0 then begin Main := 0; Side := 0 end;
    if Main > 0 then begin DY := DY - Thrust; Dec(Main); Dec(Fuel) end;
    if Side < 0 then begin DX := DX - SideThrust; Inc(Side) end;
    if Side > 0 then begin DX := DX + SideThrust; Dec(Side) end;
    DY := DY + Gravity;
    X := X + DX; Y := Y + DY;
    if X < 9 then X := 630 else if X > 630 then X := 9;
    if Y < 36 then begin Y := 36; DY := 0 end;
    if Main > 0 then Sound(45 + Random(40)) else NoSound
  end
end;

function GroundAt(X: Integer): Integer;
begin
  GroundAt := Ground[X div Step] + (Ground[X div Step + 1] - Ground[X div Step]) * (X mod Step) div Step
end;

procedure CheckContact;
var X, P: Integer;
begin
  X := Round(Ship.X);
  if (Ship.Y < GroundAt(X - 8)) and (Ship.Y < GroundAt(X + 8)) then Exit;
  Outcome := Crashed;
  for P := 1 to 3 do
    with Pads[P] do
      if IsSlow and (X - 8 >= First * Step) and (X + 8 <= (First + Width) * Step) then
      begin
        Outcome := Landed;
        Inc(Score, Worth(Pads[P]));
        Fuel := Fuel + (700 - Fuel) div 3
      end
end;

procedure Fly;
var Old: TShip;
begin
  FillChar(Ship, SizeOf(Ship), 0);
  Ship.X := 60 + Random(520); Ship.Y := 50;
  Outcome := Flying;
  DrawShip(Ship);
  repeat
    Old := Ship;
    ReadControls;
    MoveShip;
    DrawShip(Old); DrawShip(Ship);
    DrawGauge(48, Fuel div 4, 175, LightCyan);
    if IsSlow then DrawGauge(288, Round(Ship.DY * 30), 70, LightGreen)
    else DrawGauge(288, Round(Ship.DY * 30), 70, LightRed);
    CheckContact;
    Delay(16)
  until Outcome <> Flying
end;

procedure Celebrate;
const Tune: array[1..4] of Word = (392, 523, 587, 784);
var I: Integer;
begin
  for I := 1 to 4 do begin Sound(Tune[I]); Delay(110) end
end;

procedure Explode;
var I: Integer;
begin
  Dec(Ships);
  Fuel := Fuel + (700 - Fuel) div 2;
  for I := 1 to 40 do
  begin
    SetColor(LightRed + 2 * Random(2));
    MoveTo(Round(Ship.X), Round(Ship.Y) - 6);
    LineRel(Integer(Random(2 * I)) - I, -Random(I));
    Sound(40 + Random(400 - 8 * I));
    Delay(15)
  end
end;

procedure Announce(const Headline: string);
var Key: Char;
begin
  NoSound;
  SetColor(Yellow);
  SetTextStyle(DefaultFont, HorizDir, 3); OutTextXY(320, 140, Headline);
  SetColor(White);
  SetTextStyle(DefaultFont, HorizDir, 1); OutTextXY(320, 180, 'Arrows steer and Space burns. Press Enter.');
  repeat Key := ReadKey until Key in [#13, #27];
  if Key = #27 then Outcome := Quit
end;

var Driver, Mode: Integer;

begin
  Driver := VGA; Mode := VGAHi;
  InitGraph(Driver, Mode, '');
  SetTextJustify(CenterText, CenterText);
  Randomize;
  LoadBest;
  MakeGround;
  DrawWorld;
  Announce('LANDER');
  while Outcome <> Quit do
  begin
    if Ships = 0 then begin Ships := 3; Score := 0; Fuel := 700 end;
    MakeGround;
    DrawWorld;
    Fly;
    if Score > Best then SaveBest;
    case Outcome of
      Landed: begin Celebrate; Announce('LANDED') end;
      Crashed: begin Explode; if Ships > 0 then Announce('CRASHED') else Announce('GAME OVER') end
    end
  end;
  NoSound;
  CloseGraph
end.
