// What version 3 had built in, and later versions kept as units.

export const GRAPH3 = `unit Graph3;
interface
uses Crt;
const North = 0; East = 90; South = 180; West = 270;

procedure GraphMode; external;
procedure GraphColorMode; external;
procedure HiRes; external;
procedure HiResColor(Color: Integer); external;
procedure Palette(N: Integer); external;
procedure GraphBackground(Color: Integer); external;
procedure GraphWindow(X1, Y1, X2, Y2: Integer); external;
procedure Plot(X, Y, Color: Integer); external;
procedure Draw(X1, Y1, X2, Y2, Color: Integer); external;
procedure ColorTable(C1, C2, C3, C4: Integer); external;
procedure Arc(X, Y, Angle, Radius, Color: Integer);
procedure Circle(X, Y, Radius, Color: Integer);
procedure GetPic(var Buffer; X1, Y1, X2, Y2: Integer); external;
procedure PutPic(var Buffer; X, Y: Integer); external;
function GetDotColor(X, Y: Integer): Integer; external;
procedure FillScreen(Color: Integer); external;
procedure FillShape(X, Y, FillColor, BorderColor: Integer); external;
procedure FillPattern(X1, Y1, X2, Y2, Color: Integer); external;
procedure Pattern(var P); external;

procedure Back(Distance: Integer);
procedure Forwd(Distance: Integer); external;
procedure ClearScreen; external;
function Heading: Integer; external;
procedure HideTurtle; external;
procedure ShowTurtle; external;
procedure Home; external;
procedure Wrap; external;
procedure NoWrap; external;
procedure PenDown; external;
procedure PenUp; external;
procedure SetHeading(Angle: Integer); external;
procedure SetPenColor(Color: Integer); external;
procedure SetPosition(X, Y: Integer); external;
procedure TurnLeft(Angle: Integer); external;
procedure TurnRight(Angle: Integer); external;
procedure TurtleDelay(Delay: Integer); external;
procedure TurtleWindow(X, Y, Width, Height: Integer); external;
function TurtleThere: Boolean; external;
function XCor: Integer; external;
function YCor: Integer; external;

implementation
procedure Graph3Arc(X, Y, Angle, Radius, Color: Integer); external;
procedure Graph3Circle(X, Y, Radius, Color: Integer); external;
procedure TurtleBack(Distance: Integer); external;

procedure Arc; begin Graph3Arc(X, Y, Angle, Radius, Color) end;
procedure Circle; begin Graph3Circle(X, Y, Radius, Color) end;
procedure Back; begin TurtleBack(Distance) end;
end.`;

export const TURBO3 = `unit Turbo3;
interface
uses Crt;
var
  Kbd, Con, Trm, Aux: Text;
  BufLen: Byte;
  CBreak: Boolean absolute CheckBreak;

procedure AssignKbd(var F: Text);
function MemAvail: Integer;
function MaxAvail: Integer;
function LongFileSize(var F): Real;
function LongFilePos(var F): Real;
procedure LongSeek(var F; Position: Real);
procedure NormVideo;
procedure HighVideo;
procedure LowVideo;
procedure CrtInit;
procedure CrtExit;
procedure OvrPath(Path: string);

implementation
procedure AssignKbd; begin Assign(F, 'KBD:') end;

{ These count in paragraphs of 16 bytes. }
function MemAvail; begin MemAvail := System.MemAvail div 16 end;
function MaxAvail; begin MaxAvail := System.MaxAvail div 16 end;

function LongFileSize; begin LongFileSize := FileSize(file(F)) end;
function LongFilePos; begin LongFilePos := FilePos(file(F)) end;
procedure LongSeek; begin Seek(file(F), Trunc(Position)) end;
procedure NormVideo; begin TextColor(Yellow) end;
procedure HighVideo; begin TextColor(Yellow) end;
procedure LowVideo; begin TextColor(LightGray) end;
procedure CrtInit; begin end;
procedure CrtExit; begin end;
procedure OvrPath; begin end;

begin
  AssignKbd(Kbd); Reset(Kbd);
  AssignCrt(Con); Rewrite(Con);
  AssignCrt(Trm); Rewrite(Trm);
  Assign(Aux, 'AUX'); Rewrite(Aux)
end.`;
