// Addresses, and the loading and storing of each type.
import type { Place } from "../check/tree.ts";
import { DOUBLE, isOrdinal, type Ordinal, STRING, type Type, wholeSet } from "../check/types.ts";
import { DATA, DATA_SEGMENT, farPointer, linear, STACK, STACK_SEGMENT } from "../layout.ts";
import { COSTS } from "./costs.ts";
import { effectOf } from "./effects.ts";
import type { Writer } from "./writer.ts";

/** A place as `offset + terms` bytes past a pointer, which may be known already, or past a frame's BP. */
export interface Address {
  readonly base: { readonly pointer: string | number } | { readonly frame: string };
  readonly offset: number;
  readonly terms: readonly string[];
  readonly mayBeScreen?: boolean;
}

/** A nested routine finds the frame of the one around it just above its return address. */
export function frameAt(writer: Writer, level: number): string {
  let frame = "bp";
  for (let inner = writer.routine.level; inner > level; inner--) frame = `${STACK}+view.getUint16(${frame}+4,1)`;
  return frame;
}

export function locate(writer: Writer, place: Place): Address {
  if (place.kind === "variable") {
    if (place.area === "frame")
      return { base: { frame: frameAt(writer, place.level) }, offset: place.offset, terms: [] };
    return { base: { pointer: farPointer(DATA_SEGMENT, 0) }, offset: writer.linker.offsetOf(place), terms: [] };
  }
  if (place.kind === "dereference") {
    const { pointer, mayBeScreen } = place;
    writer.charge(COSTS.pointer);
    return {
      base: { pointer: pointer.kind === "constant" ? Number(pointer.value) : writer.value(pointer) },
      offset: 0,
      terms: [],
      mayBeScreen,
    };
  }
  const terms: string[] = [];
  if (place.index) {
    const index = writer.value(place.index);
    const kept = effectOf(place.index) && effectOf(place.base) ? keep(writer, index, place.index.type) : index;
    terms.push(place.stride === 1 ? kept : `${kept}*${place.stride}`);
    writer.charge(COSTS.index);
  }
  const base = locate(writer, place.base);
  return { ...base, offset: base.offset + place.offset, terms: [...base.terms, ...terms] };
}

const plus = (offset: number): string => (offset < 0 ? `${offset}` : offset ? `+${offset}` : "");

const distanceOf = ({ offset, terms }: Address): string =>
  terms.length ? terms.join("+") + plus(offset) : `${offset}`;

/** The index into memory. */
export function linearOf(writer: Writer, address: Address): string {
  const { base, offset, terms } = address;
  if ("frame" in base)
    return terms.length ? `${STACK}+(${base.frame}+${distanceOf(address)}&65535)` : base.frame + plus(offset);
  if (typeof base.pointer === "string") return writer.native("linear", base.pointer, distanceOf(address));
  if (!terms.length) return `${linear(base.pointer, offset)}`;
  const segment = base.pointer >>> 16 === DATA_SEGMENT ? DATA : (base.pointer >>> 16) * 16;
  return `${segment}+(${distanceOf({ ...address, offset: offset + (base.pointer & 0xffff) })}&65535)`;
}

/** The segment and offset. */
export function pointerOf(writer: Writer, address: Address): string {
  const { base, offset, terms } = address;
  if ("frame" in base) return writer.native("farPointer", STACK_SEGMENT, `${base.frame}+${distanceOf(address)}`);
  if (typeof base.pointer === "number" && !terms.length)
    return `(${farPointer(base.pointer >>> 16, base.pointer + offset)})`;
  return offset || terms.length ? writer.native("advance", base.pointer, distanceOf(address)) : `${base.pointer}`;
}

/** What a variable of this type holds after being given this value. */
export function wrapped(code: string, { size, signed }: Pick<Ordinal, "size" | "signed">): string {
  if (size === 4) return `(${code}|0)`;
  return signed ? `(${code}<<${32 - size * 8}>>${32 - size * 8})` : `(${code}&${256 ** size - 1})`;
}

export function load(writer: Writer, address: Address, type: Type): string {
  const at = linearOf(writer, address);
  const { size } = type;
  writer.charge(COSTS.access);
  if (type.kind === "real") return writer.native(`load${type.format}`, at);
  if (type.kind === "string") return writer.native("loadString", at);
  if (type.kind === "set") return writer.native("loadSet", at, type.firstByte, size);
  const signed = !isOrdinal(type) || type.signed;
  if (address.mayBeScreen) {
    const value = writer.native(`peek${size * 8}`, at);
    return signed ? wrapped(value, { size, signed }) : value;
  }
  if (size === 1) return signed ? `view.getInt8(${at})` : `bytes[${at}]`;
  return `view.get${signed ? "Int" : "Uint"}${size * 8}(${at},1)`;
}

export function store(writer: Writer, address: Address, type: Type, value: string): void {
  const at = linearOf(writer, address);
  const { size } = type;
  let code: string;
  writer.charge(type.kind === "string" ? COSTS.string : COSTS.access);
  if (type.kind === "real") code = writer.native(`store${type.format}`, at, value);
  else if (type.kind === "string")
    code = writer.native("storeString", at, type.last ? writer.value(type.last) : Math.min(size - 1, 255), value);
  else if (type.kind === "array") code = writer.native("storeCharacters", at, size, value);
  else if (type.kind === "set") code = writer.native("storeSet", at, type.firstByte, size, value);
  else if (address.mayBeScreen) code = writer.native(`poke${size * 8}`, at, value);
  else code = size === 1 ? `bytes[${at}]=${value}` : `view.setInt${size * 8}(${at},${value},1)`;
  writer.statement(code);
}

/** Works a value out now and keeps it in the frame, where it outlasts a call or a stop. Gives the code to fetch it. */
export function keep(writer: Writer, code: string, type: Type): string {
  const whole =
    type.kind === "real" ? DOUBLE : type.kind === "string" ? STRING : type.kind === "set" ? wholeSet() : type;
  const address = locate(writer, writer.temporary(whole));
  store(writer, address, whole, code);
  return load(writer, address, whole);
}
