import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const PACKAGES = fileURLToPath(new URL("../../../packages/", import.meta.url));

/** The source file of each entry point that users may import. */
const ENTRIES = readdirSync(PACKAGES).flatMap((folder) => {
  const { name, exports } = JSON.parse(readFileSync(join(PACKAGES, folder, "package.json"), "utf8"));
  return Object.entries(exports)
    .filter(([path, target]) => path !== "./internal" && target["@tdroc/source"])
    .map(([path, target]) => [name + path.slice(1), join(PACKAGES, folder, target["@tdroc/source"])]);
});

const options = { module: ts.ModuleKind.Preserve, customConditions: ["@tdroc/source"], noLib: true, types: [] };
const program = ts.createProgram(
  ENTRIES.map(([, file]) => file),
  options,
);
const checker = program.getTypeChecker();
const isOurs = ({ fileName }) => /\/packages\/\w+\/src\//.test(fileName);
const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);

function exportsOf(file) {
  const module = checker.getSymbolAtLocation(file);
  return module ? checker.getExportsOfModule(module) : [];
}

/** The public symbols of each entry point, by name. */
export const SURFACE = new Map(
  ENTRIES.map(([entry, file]) => [
    entry,
    new Map(exportsOf(program.getSourceFile(file)).map((symbol) => [symbol.name, resolved(symbol)])),
  ]),
);

/** Every type that a file of a library exports. */
export function exportedTypes() {
  const symbols = program.getSourceFiles().filter(isOurs).flatMap(exportsOf).map(resolved);
  return [...new Set(symbols)].filter(({ flags }) => flags & ts.SymbolFlags.Type);
}

/** The libraries' own types that a symbol's signature names. The option table's are its own business. */
export function typesMentioned(symbol) {
  const found = new Set();
  const visit = (node) => {
    const isHidden =
      ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "internal") ||
      (node.name && ts.isPrivateIdentifier(node.name));
    if (isHidden || ts.isBlock(node) || node === node.parent.initializer) return;
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node) && node.expression;
    const named = name && checker.getSymbolAtLocation(name);
    if (named && !(named.flags & ts.SymbolFlags.TypeParameter)) found.add(resolved(named));
    ts.forEachChild(node, visit);
  };
  symbol.declarations.filter((node) => !node.getSourceFile().fileName.includes("/plan/options/")).forEach(visit);
  return [...found].filter(({ declarations }) => declarations?.length && isOurs(declarations[0].getSourceFile()));
}
