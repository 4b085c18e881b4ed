import { pathToFileURL } from "node:url";
import { defineConfig } from "vitest/config";

const PLOT_FILE = /\.(ttf|wasm)$/;

export default defineConfig({
  // As in the build, importing a font or WebAssembly gives the address of its file.
  plugins: [
    {
      name: "file-addresses",
      enforce: "pre",
      load: (id) => (PLOT_FILE.test(id) ? `export default ${JSON.stringify(pathToFileURL(id))}` : undefined),
    },
  ],
  // Tests reach sibling packages through their sources, so they need no build.
  ssr: { resolve: { conditions: ["@tdroc/source"] } },
  test: {
    include: ["{packages,apps,examples,tools}/*/test/**/*.test.{ts,js}"],
    testTimeout: 60_000,
    server: { deps: { inline: [PLOT_FILE] } },
    isolate: false,
    maxWorkers: "100%",
  },
});
