import { copyFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vitepress";
import { figures, formulas, unbrokenOptions } from "./markdown.js";
import { api, manual } from "./sidebar.js";

const ICON =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'><rect width='32' height='32' rx='6' fill='#0072b2'/>" +
  "<path d='M7 26V17h4v-6h6V7h9' fill='none' stroke='#fff' stroke-width='3'/></svg>";

/** The pages lie outside this package, where Vue is not installed, so it is looked up from here. */
const vueFromHere: Plugin = {
  name: "vue-from-here",
  enforce: "pre",
  resolveId(id, importer, options) {
    const isVueOfPage = /^vue(\/|$)/.test(id) && importer?.includes(".md");
    return isVueOfPage ? this.resolve(id, fileURLToPath(import.meta.url), options) : undefined;
  },
};

export default defineConfig({
  title: "tdroc",
  description: "Time-dependent ROC curves and prediction accuracy for censored data",
  srcDir: "../../docs",
  base: process.env.TDROC_DOCS_BASE ?? "/",
  head: [["link", { rel: "icon", href: `data:image/svg+xml,${encodeURIComponent(ICON)}` }]],
  markdown: { config: (md) => md.use(formulas).use(figures).use(unbrokenOptions) },
  buildEnd({ outDir }) {
    const schema = createRequire(import.meta.url).resolve("@tdroc/evaluate/analysis.schema.json");
    copyFileSync(schema, join(outDir, "analysis.schema.json"));
  },
  themeConfig: {
    nav: [
      { text: "Manual", link: "/getting-started" },
      { text: "API", link: "/api/", activeMatch: "^/api/" },
      { text: "Open the app", link: "/playground.html", target: "_self" },
    ],
    sidebar: { "/api/": api, "/": manual },
    outline: [2, 3],
    search: { provider: "local" },
  },
  vite: {
    plugins: [vueFromHere],
    build: { target: "es2022", chunkSizeWarningLimit: 1500 },
  },
});
