import { COLOURS, counted } from "./shared.ts";

export const GRAPH = `unit Graph;
interface
const
  grOk = 0; grNoInitGraph = -1; grNotDetected = -2; grFileNotFound = -3; grInvalidDriver = -4; grNoLoadMem = -5;
  grNoScanMem = -6; grNoFloodMem = -7; grFontNotFound = -8; grNoFontMem = -9; grInvalidMode = -10; grError = -11;
  grIOError = -12; grInvalidFont = -13; grInvalidFontNum = -14; grInvalidVersion = -18;
  CurrentDriver = -128;
  ${counted("Detect CGA MCGA EGA EGA64 EGAMono IBM8514 HercMono ATT400 VGA PC3270")}
  ${counted("CGAC0 CGAC1 CGAC2 CGAC3 CGAHi")}
  ${counted("MCGAC0 MCGAC1 MCGAC2 MCGAC3 MCGAMed MCGAHi")}
  ${counted("ATT400C0 ATT400C1 ATT400C2 ATT400C3 ATT400Med ATT400Hi")}
  EGALo = 0; EGAHi = 1; EGA64Lo = 0; EGA64Hi = 1; EGAMonoHi = 3; HercMonoHi = 0; PC3270Hi = 0;
  VGALo = 0; VGAMed = 1; VGAHi = 2; IBM8514Lo = 0; IBM8514Hi = 1;
  ${COLOURS}
  ${counted("EGABlack EGABlue EGAGreen EGACyan EGARed EGAMagenta")}
  EGABrown = 20; EGALightGray = 7; EGADarkGray = 56; EGALightBlue = 57; EGALightGreen = 58; EGALightCyan = 59;
  EGALightRed = 60; EGALightMagenta = 61; EGAYellow = 62; EGAWhite = 63; MaxColors = 15;
  ${counted("SolidLn DottedLn CenterLn DashedLn UserBitLn")} NormWidth = 1; ThickWidth = 3;
  ${counted("DefaultFont TriplexFont SmallFont SansSerifFont GothicFont")} HorizDir = 0; VertDir = 1; UserCharSize = 0;
  LeftText = 0; CenterText = 1; RightText = 2; BottomText = 0; TopText = 2;
  ClipOn = True; ClipOff = False; TopOn = True; TopOff = False;
  ${counted(`EmptyFill SolidFill LineFill LtSlashFill SlashFill BkSlashFill LtBkSlashFill HatchFill XHatchFill
    InterleaveFill WideDotFill CloseDotFill UserFill`)}
  ${counted("CopyPut XORPut OrPut AndPut NotPut")} NormalPut = 0;
type
  PaletteType = record Size: Byte; Colors: array[0..MaxColors] of ShortInt end;
  LineSettingsType = record LineStyle, Pattern, Thickness: Word end;
  TextSettingsType = record Font, Direction, CharSize, Horiz, Vert: Word end;
  FillSettingsType = record Pattern, Color: Word end;
  FillPatternType = array[1..8] of Byte;
  PointType = record X, Y: Integer end;
  ViewPortType = record X1, Y1, X2, Y2: Integer; Clip: Boolean end;
  ArcCoordsType = record X, Y, XStart, YStart, XEnd, YEnd: Integer end;
var
  GraphGetMemPtr, GraphFreeMemPtr: Pointer;

procedure InitGraph(var GraphDriver, GraphMode: Integer; PathToDriver: string);
function InstallUserDriver(Name: string; AutoDetectPtr: Pointer): Integer;
procedure SetGraphBufSize(BufSize: Word);
function InstallUserFont(Name: string): Integer; external;
function RegisterBGIDriver(Driver: Pointer): Integer; external;
function RegisterBGIFont(Font: Pointer): Integer; external;
procedure DetectGraph(var GraphDriver, GraphMode: Integer); external;
procedure CloseGraph; external;
procedure RestoreCrtMode; external;
procedure SetGraphMode(Mode: Integer); external;
function GetGraphMode: Integer; external;
function GetMaxMode: Integer; external;
procedure GetModeRange(GraphDriver: Integer; var LoMode, HiMode: Integer); external;
function GetModeName(Mode: Integer): string; external;
function GetDriverName: string; external;
procedure GraphDefaults; external;
function GraphResult: Integer; external;
function GraphErrorMsg(ErrorCode: Integer): string; external;

function GetMaxX: Integer; external;
function GetMaxY: Integer; external;
function GetX: Integer; external;
function GetY: Integer; external;
procedure ClearDevice; external;
procedure ClearViewPort; external;
procedure SetViewPort(X1, Y1, X2, Y2: Integer; Clip: Boolean); external;
procedure GetViewSettings(var ViewPort: ViewPortType); external;
procedure SetActivePage(Page: Word); external;
procedure SetVisualPage(Page: Word); external;
procedure GetAspectRatio(var Xasp, Yasp: Word); external;
procedure SetAspectRatio(Xasp, Yasp: Word); external;

procedure SetColor(Color: Word); external;
procedure SetBkColor(Color: Word); external;
function GetColor: Word; external;
function GetBkColor: Word; external;
function GetMaxColor: Word; external;
procedure SetPalette(ColorNum: Word; Color: ShortInt); external;
procedure SetAllPalette(var Palette); external;
procedure GetPalette(var Palette: PaletteType); external;
procedure GetDefaultPalette(var Palette: PaletteType); external;
function GetPaletteSize: Integer; external;
procedure SetRGBPalette(ColorNum, Red, Green, Blue: Integer); external;

procedure PutPixel(X, Y: Integer; Pixel: Word); external;
function GetPixel(X, Y: Integer): Word; external;
procedure MoveTo(X, Y: Integer); external;
procedure MoveRel(Dx, Dy: Integer); external;
procedure Line(X1, Y1, X2, Y2: Integer); external;
procedure LineTo(X, Y: Integer); external;
procedure LineRel(Dx, Dy: Integer); external;
procedure Rectangle(X1, Y1, X2, Y2: Integer); external;
procedure DrawPoly(NumPoints: Word; var PolyPoints); external;
procedure SetLineStyle(LineStyle, Pattern, Thickness: Word); external;
procedure GetLineSettings(var LineInfo: LineSettingsType); external;
procedure SetWriteMode(WriteMode: Integer); external;

procedure Circle(X, Y: Integer; Radius: Word); external;
procedure Arc(X, Y: Integer; StAngle, EndAngle, Radius: Word); external;
procedure Ellipse(X, Y: Integer; StAngle, EndAngle, XRadius, YRadius: Word); external;
procedure GetArcCoords(var ArcCoords: ArcCoordsType); external;
procedure FillEllipse(X, Y: Integer; XRadius, YRadius: Word); external;
procedure PieSlice(X, Y: Integer; StAngle, EndAngle, Radius: Word); external;
procedure Sector(X, Y: Integer; StAngle, EndAngle, XRadius, YRadius: Word); external;

procedure Bar(X1, Y1, X2, Y2: Integer); external;
procedure Bar3D(X1, Y1, X2, Y2: Integer; Depth: Word; Top: Boolean); external;
procedure FillPoly(NumPoints: Word; var PolyPoints); external;
procedure FloodFill(X, Y: Integer; Border: Word); external;
procedure SetFillStyle(Pattern, Color: Word); external;
procedure SetFillPattern(Pattern: FillPatternType; Color: Word);
procedure GetFillSettings(var FillInfo: FillSettingsType); external;
procedure GetFillPattern(var FillPattern: FillPatternType); external;

function ImageSize(X1, Y1, X2, Y2: Integer): Word; external;
procedure GetImage(X1, Y1, X2, Y2: Integer; var BitMap); external;
procedure PutImage(X, Y: Integer; var BitMap; BitBlt: Word); external;

procedure OutText(TextString: string); external;
procedure OutTextXY(X, Y: Integer; TextString: string); external;
procedure SetTextStyle(Font, Direction, CharSize: Word); external;
procedure SetTextJustify(Horiz, Vert: Word); external;
procedure SetUserCharSize(MultX, DivX, MultY, DivY: Word); external;
procedure GetTextSettings(var TextInfo: TextSettingsType); external;
function TextWidth(TextString: string): Word; external;
function TextHeight(TextString: string): Word; external;

implementation
var
  UserDriver: Integer;
  DetectUserMode: function: Integer;

procedure StartGraph(var GraphDriver, GraphMode: Integer); external;
function UserDriverNumber(Name: string): Integer; external;
procedure UseFillPattern(var Pattern; Color: Word); external;

function InstallUserDriver;
begin
  UserDriver := UserDriverNumber(Name);
  @DetectUserMode := AutoDetectPtr;
  InstallUserDriver := UserDriver
end;

{ An installed driver's own function is asked first, and answers with a mode or an error. }
procedure InitGraph;
begin
  if (GraphDriver = Detect) and Assigned(DetectUserMode) then
  begin
    GraphMode := DetectUserMode;
    if GraphMode >= 0 then GraphDriver := UserDriver
  end;
  StartGraph(GraphDriver, GraphMode)
end;

procedure SetFillPattern; begin UseFillPattern(Pattern, Color) end;
procedure SetGraphBufSize; begin end;
end.`;
