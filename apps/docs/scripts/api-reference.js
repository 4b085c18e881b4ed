import { Comment, Converter, ReflectionKind, ReflectionSymbolId } from "typedoc";
import { entryPoints } from "./entry-points.js";

/** A typedoc plug-in that fits the reference to the way that the libraries are imported. */
export function apiReference(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) nameModule(module, project.getSymbolIdFromReflection(module).fileName);
  });
  // After typedoc has resolved the links.
  const finish = ({ project }) => {
    // The fields of a type that is written in place are described by whatever has that type.
    for (const field of Object.values(project.reflections)) {
      if (field.parent?.kindOf(ReflectionKind.TypeLiteral))
        field.comment ??= new Comment([{ kind: "text", text: " " }]);
    }
    for (const reflection of Object.values(project.reflections).filter(({ comment }) => comment)) {
      unlinkInternals(reflection.comment);
      addImports(reflection);
    }
  };
  app.converter.on(Converter.EVENT_RESOLVE_END, finish, -1000);
}

/** A module is named as it is imported, instead of by its path. The index shows its description. */
function nameModule(module, path) {
  const { name, description } = entryPoints.find(({ source }) => source === path);
  module.name = name;
  const exported = (module.children ?? []).filter((child) => child.kindOf(ReflectionKind.Function));
  const text = description ?? listOf(exported.map((child) => `\`${child.name}\``));
  module.comment ??= new Comment([{ kind: "text", text }]);
}

function listOf(names) {
  if (names.length === 0) return "The script that a worker thread runs.";
  return `Exports ${names.slice(0, 5).join(", ")}${names.length > 5 ? " and more" : ""}.`;
}

/** What only `/internal` exports has no page to link to. */
function unlinkInternals(comment) {
  const unlink = (part) =>
    part.target instanceof ReflectionSymbolId ? { kind: "code", text: `\`${part.text}\`` } : part;
  comment.summary = comment.summary.map(unlink);
  for (const tag of comment.blockTags) tag.content = tag.content.map(unlink);
}

/** Begins each example with the imports of the functions that it calls, from its own module where it can. */
function addImports(reflection) {
  let home = reflection;
  while (home.parent && !home.kindOf(ReflectionKind.Module)) home = home.parent;
  const modules = [home, ...reflection.project.children];
  for (const part of reflection.comment.getTags("@example").flatMap(({ content }) => content)) {
    if (!part.text.startsWith("```") || /^import /m.test(part.text)) continue;
    const imports = new Map();
    for (const name of new Set(part.text.match(/(?<![.\w])\w+(?=\()/g))) {
      const module = modules.find(({ children }) => children?.some((child) => child.name === name));
      if (module) imports.set(module.name, [...(imports.get(module.name) ?? []), name]);
    }
    const lines = Array.from(imports, ([from, names]) => `import { ${names.join(", ")} } from "${from}";\n`);
    if (lines.length > 0) part.text = part.text.replace("\n", `\n${lines.join("")}\n`);
  }
}
