// Builds the application as one HTML file, which needs nothing beside it and may ask for nothing.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import vue from "@vitejs/plugin-vue";
import { build } from "vite";
import { PUBLIC } from "./figures.js";

const SOURCE = fileURLToPath(new URL("../src/app/", import.meta.url));

const { output } = await build({
  configFile: false,
  root: join(SOURCE, "../.."),
  logLevel: "warn",
  plugins: [vue({ features: { optionsAPI: false } })],
  resolve: { conditions: ["@tdroc/source", "browser", "module"] },
  build: {
    write: false,
    target: "es2022",
    modulePreload: false,
    cssCodeSplit: false,
    chunkSizeWarningLimit: Infinity,
    license: { fileName: "licences.md" },
    // Not a module, which a page from a disk could not start as a worker.
    rolldownOptions: {
      input: join(SOURCE, "main.ts"),
      output: { format: "iife" },
      transform: { define: { "import.meta": "{}" } },
    },
  },
});

const textOf = (ending) => output.flatMap((file) => (file.fileName.endsWith(ending) ? (file.code ?? file.source) : []));
// In a script, these would end the element or hide its end.
const script = textOf(".js")[0].replace(/<(?=\/?script|!--)/gi, "\\x3c");
const parts = {
  hash: createHash("sha256").update(script).digest("base64"),
  style: `<style>${textOf(".css")[0]}</style>`,
  script: `<script>${script}</script>`,
  licences: textOf(".md")[0].replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const page = readFileSync(join(SOURCE, "page.html"), "utf8").replace(/%(\w+)%/g, (_, name) => parts[name]);
mkdirSync(PUBLIC, { recursive: true });
writeFileSync(join(PUBLIC, "playground.html"), page);
