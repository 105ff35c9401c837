// BASIC II's keywords, and the form in which programs are stored.

const FIRST_TOKEN = 0x80;

/** In the order of their tokens. "#" introduces a line number; a name with "=" is the form that is assigned to. */
const KEYWORDS = `AND DIV EOR MOD OR ERROR LINE OFF STEP SPC TAB( ELSE THEN #line OPENIN PTR
PAGE TIME LOMEM HIMEM ABS ACS ADVAL ASC ASN ATN BGET COS COUNT DEG ERL ERR
EVAL EXP EXT FALSE FN GET INKEY INSTR( INT LEN LN LOG NOT OPENUP OPENOUT PI
POINT( POS RAD RND SGN SIN SQR TAN TO TRUE USR VAL VPOS CHR$ GET$ INKEY$
LEFT$( MID$( RIGHT$( STR$ STRING$( EOF AUTO DELETE LOAD LIST NEW OLD RENUMBER SAVE #unused PTR=
PAGE= TIME= LOMEM= HIMEM= SOUND BPUT CALL CHAIN CLEAR CLOSE CLG CLS DATA DEF DIM DRAW
END ENDPROC ENVELOPE FOR GOSUB GOTO GCOL IF INPUT LET LOCAL MODE MOVE NEXT ON VDU
PLOT PRINT PROC READ REM REPEAT REPORT RESTORE RETURN RUN STOP COLOUR TRACE UNTIL WIDTH OSCLI`.split(/\s/);

/** What a shortened keyword stands for, where that is not the first in alphabetical order. */
const USUAL_MEANINGS =
  "AND ABS COLOUR DATA DEG ENDPROC FOR GOTO INPUT LIST MID$( MODE NEXT OLD PRINT RETURN REPEAT STEP THEN TIME VDU".split(
    " ",
  );

/** These are only the start of a variable's name if a letter or a digit follows. */
const STAND_ALONE =
  /^(BGET|BPUT|CLEAR|CLOSE|CLG|CLS|COUNT|END|ENDPROC|EOF|ERL|ERR|EXT|FALSE|HIMEM|LOMEM|NEW|OLD|PAGE|PI|POS|PTR|REPORT|RETURN|RND|RUN|STOP|TIME|TRUE|VPOS)$/;

export const END_OF_LINE = 13;
export const END_OF_PROGRAM = 0xff;
/** A line starts with 13, its number with the high byte first, and its length. */
export const LINE_HEADER = 4;

/** The keyword for a token, or the character for any other byte. */
export const symbolOf = (byte: number): string => KEYWORDS[byte - FIRST_TOKEN] ?? String.fromCharCode(byte);

export const codesOf = (text: string): number[] => [...text].map((character) => character.charCodeAt(0) & 255);

function keywordAt(text: string): [keyword: string, length: number] | undefined {
  const spelt = KEYWORDS.filter((word) => /^[A-Z][^=]+$/.test(word)).sort();
  const whole = spelt.findLast((word) => text.startsWith(word));
  const [, letters] = /^([A-Z]+)\./.exec(text) ?? [];
  const short = letters && [...USUAL_MEANINGS, ...spelt].find((word) => word.startsWith(letters) && word !== whole);
  if (short && letters !== whole) return [short, letters.length + 1];
  return whole && !(STAND_ALONE.test(whole) && /\w/.test(text[whole.length] ?? "")) ? [whole, whole.length] : undefined;
}

/** Turns typed keywords into tokens. Line numbers are left as digits, which this interpreter reads just as well. */
export function tokenise(line: string, startsStatement = true): number[] {
  const bytes: number[] = [];
  let [text, atStart] = [line, startsStatement];
  const copy = (pattern: RegExp): void => {
    const piece = pattern.exec(text)?.[0] ?? "";
    bytes.push(...codesOf(piece));
    text = text.slice(piece.length);
  };
  while (text) {
    const [keyword, length] = keywordAt(text) ?? [];
    if (keyword) {
      const form = atStart && KEYWORDS.includes(`${keyword}=`) ? `${keyword}=` : keyword;
      bytes.push(FIRST_TOKEN + KEYWORDS.indexOf(form));
      text = text.slice(length);
      if (keyword === "REM" || keyword === "DATA") copy(/.*/s);
      if (keyword === "PROC" || keyword === "FN") copy(/^\w*/);
      atStart = /^(THEN|ELSE|ERROR|LET|REPEAT)$/.test(keyword);
    } else if (atStart && text[0] === "*") copy(/.*/s);
    else {
      if (text[0] !== " ") atStart = text[0] === ":";
      copy(/^("[^"]*"?|&[\dA-F]*|[A-Za-z_`][\w`]*|.)/s);
    }
  }
  return bytes;
}

/** The address just past a program that starts at `page`, or `undefined` if no program does. */
export function topOf(memory: Uint8Array, page: number): number | undefined {
  for (let at = page; memory[at] === END_OF_LINE; at += memory[at + 3]) {
    if (memory[at + 1] >= 0x80) return at + 2;
    if (!(memory[at + 3] >= LINE_HEADER)) break;
  }
  return undefined;
}

/** Addresses say nothing sure about what a file is, so this goes by its content. */
export const isBasic = (bytes: Uint8Array): boolean => (topOf(bytes, 0) ?? 0) > 2;
