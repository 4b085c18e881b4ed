import { Converter } from "typedoc";
import { entryPoints } from "./entry-points.js";

/** Names each module as it is imported, instead of by its path. */
function nameModules(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children) {
      const { fileName } = project.getSymbolIdFromReflection(module);
      module.name = entryPoints.find(({ source }) => source === fileName).name;
    }
  });
}

export default {
  name: "API reference",
  entryPoints: entryPoints.map(({ source }) => source),
  tsconfig: "tsconfig.api.json",
  plugin: ["typedoc-plugin-markdown", "typedoc-vitepress-theme", nameModules],
  out: "../../docs/api",
  docsRoot: "../../docs",
  // `pnpm typecheck` does this.
  skipErrorChecking: true,
  readme: "none",
  router: "module",
  groupOrder: ["Functions", "Classes", "Variables", "*"],
  excludeInternal: true,
  excludePrivate: true,
  excludeExternals: true,
  disableSources: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
  sanitizeComments: true,
  validation: { notDocumented: true, invalidLink: true, notExported: false },
  packagesRequiringDocumentation: entryPoints.map(({ name }) => name),
  treatWarningsAsErrors: true,
};
