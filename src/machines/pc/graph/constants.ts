// Borland's constants, spelt in capitals.

export const BLACK = 0;
export const BLUE = 1;
export const GREEN = 2;
export const CYAN = 3;
export const RED = 4;
export const MAGENTA = 5;
export const BROWN = 6;
export const LIGHT_GRAY = 7;
export const DARK_GRAY = 8;
export const LIGHT_BLUE = 9;
export const LIGHT_GREEN = 10;
export const LIGHT_CYAN = 11;
export const LIGHT_RED = 12;
export const LIGHT_MAGENTA = 13;
export const YELLOW = 14;
export const WHITE = 15;

// Drivers
export const DETECT = 0;
export const CGA = 1;
export const MCGA = 2;
export const EGA = 3;
export const EGA64 = 4;
export const EGA_MONO = 5;
export const HERC_MONO = 7;
export const ATT400 = 8;
export const VGA = 9;

// Modes
export const CGA_C0 = 0;
export const CGA_C1 = 1;
export const CGA_C2 = 2;
export const CGA_C3 = 3;
export const CGA_HI = 4;
export const MCGA_MED = 4;
export const MCGA_HI = 5;
export const EGA_LO = 0;
export const EGA_HI = 1;
export const EGA_MONO_HI = 3;
export const HERC_MONO_HI = 0;
export const VGA_LO = 0;
export const VGA_MED = 1;
export const VGA_HI = 2;

// Lines
export const SOLID_LN = 0;
export const DOTTED_LN = 1;
export const CENTER_LN = 2;
export const DASHED_LN = 3;
export const USER_BIT_LN = 4;
export const NORM_WIDTH = 1;
export const THICK_WIDTH = 3;

// Fills
export const EMPTY_FILL = 0;
export const SOLID_FILL = 1;
export const LINE_FILL = 2;
export const LT_SLASH_FILL = 3;
export const SLASH_FILL = 4;
export const BK_SLASH_FILL = 5;
export const LT_BK_SLASH_FILL = 6;
export const HATCH_FILL = 7;
export const X_HATCH_FILL = 8;
export const INTERLEAVE_FILL = 9;
export const WIDE_DOT_FILL = 10;
export const CLOSE_DOT_FILL = 11;
export const USER_FILL = 12;

// Images and write modes
export const COPY_PUT = 0;
export const XOR_PUT = 1;
export const OR_PUT = 2;
export const AND_PUT = 3;
export const NOT_PUT = 4;
export const NORMAL_PUT = 0;

// Text
export const DEFAULT_FONT = 0;
export const TRIPLEX_FONT = 1;
export const SMALL_FONT = 2;
export const SANS_SERIF_FONT = 3;
export const GOTHIC_FONT = 4;
export const SCRIPT_FONT = 5;
export const SIMPLEX_FONT = 6;
export const TRIPLEX_SCRIPT_FONT = 7;
export const COMPLEX_FONT = 8;
export const EUROPEAN_FONT = 9;
export const BOLD_FONT = 10;
export const HORIZ_DIR = 0;
export const VERT_DIR = 1;
export const USER_CHAR_SIZE = 0;
export const LEFT_TEXT = 0;
export const CENTER_TEXT = 1;
export const RIGHT_TEXT = 2;
export const BOTTOM_TEXT = 0;
export const TOP_TEXT = 2;

// Viewports and bars
export const CLIP_ON = true;
export const CLIP_OFF = false;
export const TOP_ON = true;
export const TOP_OFF = false;

// Results
export const GR_OK = 0;
export const GR_NO_INIT_GRAPH = -1;
export const GR_INVALID_DRIVER = -4;
export const GR_INVALID_MODE = -10;
export const GR_ERROR = -11;

// Crt's modes. Add `FONT_8X8` for 50 rows, and `BLINK` to a colour.
export const BW40 = 0;
export const CO40 = 1;
export const BW80 = 2;
export const CO80 = 3;
export const MONO = 7;
export const FONT_8X8 = 256;
export const BLINK = 128;

// The turtle's headings
export const NORTH = 0;
export const EAST = 90;
export const SOUTH = 180;
export const WEST = 270;
