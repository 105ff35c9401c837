/** Lines of code as a module, under imports of whichever of each library's names they use. */
export function sample(libraries: Readonly<Record<string, string>>, lines: readonly string[]): string {
  const body = lines.join("\n");
  const imports = Object.entries(libraries).flatMap(([library, names]) => {
    const used = names.split(/,\s*/).filter((name) => new RegExp(`\\b${name.replace("type ", "")}\\b`).test(body));
    return used.length ? `import { ${used.join(", ")} } from "bedroom-arcade/${library}";\n` : [];
  });
  return `${imports.join("")}\n${body}\n`;
}
