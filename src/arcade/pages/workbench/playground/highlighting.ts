// Tells the editor what kind each word is. The keywords are those of the languages themselves.
import { HighlightStyle, type StreamParser, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { KEYWORDS as BASIC_KEYWORDS, STANDS_ALONE } from "../../../../porter/bbc/basic/text/keywords.ts";
import { KEYWORDS as PASCAL_KEYWORDS } from "../../../../porter/pascal/scan/token.ts";

export const STYLE = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.string, class: "text" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
]);

/** BASIC needs no space after a keyword, and takes its first letters with a full stop. */
const BASIC_KEYWORD = new RegExp(
  `^(${BASIC_KEYWORDS.map(
    ({ name, flags }) => name.replace("$", "\\$").replace("(", "(?=\\()") + (flags & STANDS_ALONE ? "(?!\\w)" : ""),
  ).join("|")}|[A-Z]+\\.)`,
);

export const BASIC_WORDS: StreamParser<unknown> = {
  token(stream) {
    if (stream.match(/^REM.*/)) return "comment";
    if (stream.match(/^"[^"]*"?/)) return "string";
    if (stream.match(/^(&[\dA-F]+|\d*\.?\d+(E[-+]?\d+)?)/)) return "number";
    if (stream.match(/^(PROC|FN)\w*/) || stream.match(BASIC_KEYWORD)) return "keyword";
    if (!stream.match(/^\w+/)) stream.next();
    return null;
  },
};

interface PascalPlace {
  /** What will end the comment that is open. */
  closer?: string;
}

function readComment(stream: StringStream, place: PascalPlace, closer: string): string {
  const isClosed = stream.skipTo(closer) && stream.match(closer);
  if (!isClosed) stream.skipToEnd();
  place.closer = isClosed ? undefined : closer;
  return "comment";
}

export const PASCAL_WORDS: StreamParser<PascalPlace> = {
  startState: () => ({}),
  token(stream, place) {
    if (place.closer) return readComment(stream, place, place.closer);
    if (stream.match("{")) return readComment(stream, place, "}");
    if (stream.match("(*")) return readComment(stream, place, "*)");
    if (stream.match(/^('[^']*'?|#\$?\w+)/)) return "string";
    if (stream.match(/^(\$[\da-f]+|\d+(\.\d+)?(e[-+]?\d+)?)/i)) return "number";
    if (!stream.match(/^\w+/)) stream.next();
    return PASCAL_KEYWORDS.has(stream.current().toLowerCase()) ? "keyword" : null;
  },
};
