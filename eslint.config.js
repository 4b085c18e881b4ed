import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import importX from "eslint-plugin-import-x";
import globals from "globals";
import typescript from "typescript-eslint";

/** The siblings that each library may import. Data flows one way, from core to report. */
const MAY_IMPORT = {
  core: [],
  survival: ["core"],
  roc: ["core", "survival"],
  models: ["core", "survival"],
  designs: ["core"],
  resample: ["core"],
  evaluate: ["core", "survival", "roc", "models", "designs", "resample"],
  io: ["core"],
  report: ["evaluate"],
};

const layers = Object.entries(MAY_IMPORT).flatMap(([name, allowed]) => {
  const siblings = {
    regex: `^@tdroc/(?!(${allowed.join("|")})(/|$))`,
    message: `@tdroc/${name} may import only: ${allowed.join(", ") || "no sibling"}.`,
  };
  const nodeOnly = { regex: "^node:", message: "Libraries run in browsers too. Put Node-only code in src/node/." };
  const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }], "no-console": "error" });
  return [
    { files: [`packages/${name}/src/**`], rules: forbid(siblings, nodeOnly) },
    { files: [`packages/${name}/src/node/**`], rules: forbid(siblings) },
  ];
});

// The layers rule out cycles between packages, and this those within one. An import of types alone runs no code.
const noCycles = {
  files: ["{packages,apps,tools}/*/src/**/*.ts"],
  plugins: { "import-x": importX },
  settings: {
    "import-x/extensions": [".ts"],
    "import-x/resolver-next": [createTypeScriptImportResolver()],
  },
  rules: { "import-x/no-cycle": ["error", { ignoreExternal: true }] },
};

export default defineConfig(
  { ignores: ["**/dist", "**/.turbo", "**/.vitepress/cache", "**/.vitepress/.temp"] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: ["error", "smart"] } },
  layers,
  noCycles,
);
