import { join } from "node:path";
import type { Options } from "tsup";

/** An esbuild plug-in for bundles that write plots as PNG and PDF. */
export const plotFiles: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "plot-files",
  setup(build) {
    // The fonts and the renderer are copied beside the code that reads them.
    build.initialOptions.loader = { ...build.initialOptions.loader, ".ttf": "file", ".wasm": "file" };
    // Under Node, fontkit's Unicode tables would be read from their own folder, which a bundle does not have.
    build.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, "binaryTrie.browser.js"),
    }));
  },
};
