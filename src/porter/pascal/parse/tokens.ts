import { fail } from "../mistake.ts";
import type { Scanner } from "../scan/scanner.ts";
import type { Token } from "../scan/token.ts";

const DEEPEST_NESTING = 500;

function describe({ kind, spelling }: Token): string {
  if (kind === "end") return "the end of the file";
  if (kind === "newline") return "the end of the line";
  return kind === "string" ? "a string" : `"${spelling}"`;
}

/** The parser's place in the stream of tokens. */
export class Tokens {
  private readonly ahead: Token[] = [];
  private readonly scan: Scanner;
  private depth = 0;

  constructor(scan: Scanner) {
    this.scan = scan;
  }

  peek(distance = 0): Token {
    while (this.ahead.length <= distance) this.ahead.push(this.scan());
    return this.ahead[distance];
  }

  next(): Token {
    return this.ahead.shift() ?? this.scan();
  }

  /** True if this word or symbol is next, or `distance` tokens after that. */
  is(text: string, distance = 0): boolean {
    const token = this.peek(distance);
    return token.text === text && token.kind !== "string";
  }

  isAny(texts: readonly string[], distance = 0): boolean {
    return texts.some((text) => this.is(text, distance));
  }

  accept(text: string): Token | undefined {
    return this.is(text) ? this.next() : undefined;
  }

  expect(text: string): Token {
    return this.accept(text) ?? this.expected(`"${text}"`);
  }

  expected(what: string): never {
    return fail(this.peek(), `Expected ${what}, but found ${describe(this.peek())}.`);
  }

  name(): Token {
    return this.peek().kind === "name" ? this.next() : this.expected("a name");
  }

  /** One or more of something, with a separator between them. */
  list<Item>(parse: (tokens: Tokens) => Item, separator = ","): Item[] {
    const items = [parse(this)];
    while (this.accept(separator)) items.push(parse(this));
    return items;
  }

  names(): Token[] {
    return this.list(() => this.name());
  }

  /** Parses something that is followed by a closing symbol or word. */
  before<Item>(closer: string, parse: (tokens: Tokens) => Item): Item {
    const item = parse(this);
    this.expect(closer);
    return item;
  }

  /** Parses something that may hold more of its own kind. The limit keeps the generated code within any browser's. */
  nested<Item>(parse: (tokens: Tokens) => Item): Item {
    if (++this.depth > DEEPEST_NESTING) fail(this.peek(), `This is nested more than ${DEEPEST_NESTING} deep.`);
    const item = parse(this);
    this.depth--;
    return item;
  }
}
