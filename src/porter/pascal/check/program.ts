// Checks a program and, depth first, the units that it uses.
import { CODE_SEGMENT } from "../layout.ts";
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { isOn, type Token } from "../scan/token.ts";
import { boolean } from "./build.ts";
import type { Context, LinkedFile } from "./context.ts";
import { checkDeclarations, requireBodies } from "./declarations.ts";
import { checkMeaning, checkValue } from "./expressions.ts";
import { blankRoutine } from "./routines.ts";
import { type Callable, type Meaning, type Names, Scope } from "./scope.ts";
import { STANDARD } from "./standard/all.ts";
import { checkBody } from "./statements.ts";
import { even, Frame, Storage } from "./storage.ts";
import type { CheckedProgram, Routine } from "./tree.ts";
import { BUILT_IN_TYPES, BYTE, LONGINT, WORD } from "./types.ts";

export interface ParsedModule {
  readonly syntax: Syntax.Module;
  readonly isLibrary: boolean;
  readonly linked: readonly LinkedFile[];
}

export type UnitLoader = (name: Token) => ParsedModule;

/** Version 3 had no units: what these have was part of the language. */
const VERSION_3_UNITS = ["crt", "turbo3", "dos", "printer", "graph3"];

const BUILT_IN: readonly (readonly [string, Meaning])[] = [
  ...Object.entries(BUILT_IN_TYPES).map(([name, type]) => [name, { kind: "type", type }] as const),
  ...Object.keys(STANDARD).map((name) => [name, { kind: "standard", name }] as const),
  ["false", boolean(false)],
  ["true", boolean(true)],
  ["mem", { kind: "memory", element: BYTE }],
  ["memw", { kind: "memory", element: WORD }],
  ["meml", { kind: "memory", element: LONGINT }],
  ["port", { kind: "ports", element: BYTE }],
  ["portw", { kind: "ports", element: WORD }],
];

export function checkProgram(main: ParsedModule, loadUnit: UnitLoader): CheckedProgram {
  const storage = new Storage();
  const bodies: Routine[] = [];
  /** Each unit's interface, or `undefined` while that is being checked. */
  const interfaces = new Map<string, Scope | undefined>();
  /** Implementations that wait for the interface of a unit that they use. */
  let waiting: (() => boolean)[] = [];
  let insideSystem: Scope;
  const system = (name: string): Meaning => insideSystem.find(name) as Meaning;
  const named = (text: string): Token => ({ ...main.syntax.at, text, spelling: text });

  function interfaceOf(name: Token): Scope {
    if (!interfaces.has(name.text)) {
      interfaces.set(name.text, undefined);
      checkModule(loadUnit(name), name.text);
    }
    return interfaces.get(name.text) ?? fail(name, `The interface of "${name.spelling}" depends on itself.`);
  }

  /** The last unit named comes first. */
  function namesFrom(uses: readonly Token[]): Names[] {
    return uses
      .map((unit): Names => {
        const scope = interfaceOf(unit);
        return {
          find: (name) => (name === unit.text ? (scope.own.get(name) ?? { kind: "unit", scope }) : scope.own.get(name)),
        };
      })
      .reverse();
  }

  const version3Names: Names = {
    find(name) {
      const unit = VERSION_3_UNITS.find((each) => declares(loadUnit(named(each)).syntax, name));
      return unit === undefined ? undefined : interfaceOf(named(unit)).own.get(name);
    },
  };

  function checkModule({ syntax, isLibrary, linked }: ParsedModule, key: string): void {
    const shown = new Scope();
    const hidden = new Scope(shown);
    const body = blankRoutine(syntax.at, isLibrary);
    const module = { storage, isLibrary, linked, system, codeSegment: CODE_SEGMENT };
    const context: Context = {
      module,
      scope: hidden,
      frame: new Frame(body),
      routines: [],
      meaning: checkMeaning,
      value: checkValue,
    };
    if (key === "system") {
      insideSystem = hidden;
      for (const [name, meaning] of BUILT_IN) shown.own.set(name, meaning);
    }
    const ownName: Names = {
      find: (name) => (name === syntax.at.text ? { kind: "unit", scope: syntax.isUnit ? shown : hidden } : undefined),
    };
    const uses = key === "system" ? [] : [named("system"), ...syntax.interface.uses];
    shown.outer = [...namesFrom(uses), ownName];
    checkDeclarations({ ...context, scope: shown }, syntax.interface.declarations, { isInterface: true });
    interfaces.set(key, shown);

    function checkImplementation(): boolean {
      const later = syntax.implementation.uses;
      if (later.some(({ text }) => interfaces.has(text) && !interfaces.get(text))) return false;
      shown.outer = [...namesFrom(later), ...shown.outer, ...(syntax.isUnit || later.length ? [] : [version3Names])];
      module.codeSegment = storage.startCodeSegment();
      checkDeclarations(context, syntax.implementation.declarations, { shown });
      requireBodies(shown);
      requireBodies(hidden);
      body.body = checkBody(context, syntax.body);
      if (isOn(syntax.body.at, "N")) storage.usesCoprocessor = true;
      bodies.push(body);
      return true;
    }
    const ready = [...waiting, checkImplementation];
    waiting = [];
    for (const check of ready) if (!check()) waiting.push(check);
  }

  checkModule(main, "");
  return {
    bodies,
    terminate: (system("terminate") as Callable).routine,
    constants: storage.constants.slice(0, even(storage.constantBytes)),
    patches: storage.patches,
    sections: storage.sections,
    codeBytes: Uint8Array.from(storage.code),
    codeAddresses: storage.codeAddresses,
    usesCoprocessor: storage.usesCoprocessor,
  };
}

function declares({ interface: { declarations } }: Syntax.Module, name: string): boolean {
  return declarations.some((declaration) => {
    if (declaration.kind === "types")
      return declaration.definitions.some((definition) => definition.name.text === name);
    return (declaration.kind === "variables" ? declaration.names : [declaration.at]).some(({ text }) => text === name);
  });
}
