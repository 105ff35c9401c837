// BASIC II's keywords, each of which is stored as one byte, its token.

const FIRST_TOKEN = 0x80;

/** In the order of their tokens. A name with "=" is the form that is assigned to. */
const BY_TOKEN = `AND DIV EOR MOD OR ERROR LINE OFF STEP SPC TAB( ELSE THEN #line OPENIN PTR
PAGE TIME LOMEM HIMEM ABS ACS ADVAL ASC ASN ATN BGET COS COUNT DEG ERL ERR
EVAL EXP EXT FALSE FN GET INKEY INSTR( INT LEN LN LOG NOT OPENUP OPENOUT PI
POINT( POS RAD RND SGN SIN SQR TAN TO TRUE USR VAL VPOS CHR$ GET$ INKEY$
LEFT$( MID$( RIGHT$( STR$ STRING$( EOF AUTO DELETE LOAD LIST NEW OLD RENUMBER SAVE #unused PTR=
PAGE= TIME= LOMEM= HIMEM= SOUND BPUT CALL CHAIN CLEAR CLOSE CLG CLS DATA DEF DIM DRAW
END ENDPROC ENVELOPE FOR GOSUB GOTO GCOL IF INPUT LET LOCAL MODE MOVE NEXT ON VDU
PLOT PRINT PROC READ REM REPEAT REPORT RESTORE RETURN RUN STOP COLOUR TRACE UNTIL WIDTH OSCLI`.split(/\s/);

/** The order in which keywords are tried, which decides what a shortened one such as "P." stands for. */
const BY_PRIORITY = `AND ABS ACS ADVAL ASC ASN ATN AUTO BGET BPUT COLOUR CALL CHAIN CHR$ CLEAR CLOSE CLG CLS COS COUNT
DATA DEG DEF DELETE DIV DIM DRAW ENDPROC END ENVELOPE ELSE EVAL ERL ERROR EOF EOR ERR EXP EXT FOR FALSE FN
GOTO GET$ GET GOSUB GCOL HIMEM INPUT IF INKEY$ INKEY INT INSTR( LIST LINE LOAD LOMEM LOCAL LEFT$( LEN LET LOG LN
MID$( MODE MOD MOVE NEXT NEW NOT OLD ON OFF OR OPENIN OPENOUT OPENUP OSCLI PRINT PAGE PTR PI PLOT POINT( PROC POS
RETURN REPEAT REPORT READ REM RUN RAD RESTORE RIGHT$( RND RENUMBER STEP SAVE SGN SIN SQR SPC STR$ STRING$( SOUND STOP
TAN THEN TO TAB( TRACE TIME TRUE UNTIL USR VDU VAL VPOS WIDTH`.split(/\s/);

// How a keyword affects the tokenising of what follows it.
/** It is only the start of a name if a letter or a digit follows. */
export const STANDS_ALONE = 0x01;
export const OPERANDS_FOLLOW = 0x02;
export const STATEMENT_FOLLOWS = 0x04;
export const NAME_FOLLOWS = 0x08;
export const LINE_NUMBERS_FOLLOW = 0x10;
export const TEXT_FOLLOWS = 0x20;
/** At the start of a statement its token is greater by this same amount. */
export const ASSIGNABLE = 0x40;

const HAVING: readonly (readonly [flag: number, names: string])[] = [
  [STANDS_ALONE, "BGET BPUT CLEAR CLG CLOSE CLS COUNT END ENDPROC EOF ERL ERR EXT FALSE NEW OLD PI POS REPORT"],
  [STANDS_ALONE, "RETURN RND RUN STOP TRUE VPOS"],
  [OPERANDS_FOLLOW, "BPUT CALL CHAIN CLOSE COLOUR DIM DRAW ENVELOPE FOR GCOL GOSUB GOTO IF INPUT LOAD LOCAL MODE"],
  [OPERANDS_FOLLOW, "MOVE NEXT ON OSCLI PLOT PRINT PROC READ RESTORE SAVE SOUND TRACE UNTIL VDU WIDTH"],
  [STATEMENT_FOLLOWS, "ELSE ERROR LET THEN"],
  [NAME_FOLLOWS, "FN PROC"],
  [LINE_NUMBERS_FOLLOW, "AUTO DELETE ELSE GOSUB GOTO LIST RENUMBER RESTORE THEN TRACE"],
  [TEXT_FOLLOWS, "DATA REM"],
  [ASSIGNABLE | OPERANDS_FOLLOW | STANDS_ALONE, "HIMEM LOMEM PAGE PTR TIME"],
];

export interface Keyword {
  readonly name: string;
  readonly token: number;
  readonly flags: number;
}

export const tokenOf = (name: string): number => FIRST_TOKEN + BY_TOKEN.indexOf(name);

export const KEYWORDS: readonly Keyword[] = BY_PRIORITY.map((name) => ({
  name,
  token: tokenOf(name),
  flags: HAVING.reduce((flags, [flag, names]) => (names.split(" ").includes(name) ? flags | flag : flags), 0),
}));

/** The keyword for a token, or the character for any other byte. */
export const symbolOf = (byte: number): string => BY_TOKEN[byte - FIRST_TOKEN] ?? String.fromCharCode(byte);

/** Introduces a line number, which takes three more bytes. */
export const LINE_NUMBER = tokenOf("#line");

/** None of the three bytes can be mistaken for a token or the end of a line. */
export function encodeLineNumber(number: number): number[] {
  const low = number & 255;
  const high = number >> 8;
  return [(((low & 0xc0) >> 2) | ((high & 0xc0) >> 4)) ^ 0x54, (low & 63) | 64, (high & 63) | 64];
}

export const decodeLineNumber = (topBits: number, low: number, high: number): number =>
  (((topBits << 2) & 0xc0) ^ low) | ((((topBits << 4) ^ high) & 255) << 8);
