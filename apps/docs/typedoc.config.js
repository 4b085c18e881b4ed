import { apiReference } from "./scripts/api-reference.js";
import { entryPoints } from "./scripts/entry-points.js";

export default {
  name: "API reference",
  entryPoints: entryPoints.map(({ source }) => source),
  tsconfig: "tsconfig.api.json",
  plugin: ["typedoc-plugin-markdown", "typedoc-vitepress-theme", apiReference],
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
  // The site numbers equal headings in page order, which would swap `rocCurve` and `RocCurve`.
  useCustomAnchors: true,
  anchorPrefix: "api-",
  indexFormat: "table",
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
