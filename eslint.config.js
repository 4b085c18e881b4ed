import js from "@eslint/js";
import { defineConfig } from "eslint/config";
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

export default defineConfig(
  { ignores: ["**/dist", "**/.turbo", "**/.vitepress/cache", "**/.vitepress/.temp"] },
  js.configs.recommended,
  typescript.configs.strict,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: ["error", "smart"] } },
  layers,
);
