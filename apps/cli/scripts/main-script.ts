import { createHash } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";

const lazyPartsStayApart: Plugin = {
  name: "lazy-parts-stay-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined)),
};

/**
 * Joins the built `main.js` and the chunks that it always needs into `main.cjs`, a script whose bytecode can be kept,
 * as a module's cannot. The script is one function, which `tdroc.ts` calls with what a module would have had.
 */
export async function writeMainScript(folder: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [`${folder}/main.js`],
    bundle: true,
    format: "cjs",
    platform: "node",
    minify: true,
    write: false,
    define: { "import.meta.url": "mainUrl" },
    plugins: [lazyPartsStayApart],
  });
  // esbuild leaves other characters only in regular expressions. Plain ASCII is quicker to read, and half the size in memory.
  const ascii = outputFiles[0].text.replace(
    /[\x80-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const body = ascii.replace(/(?<![\w$.])import\(/g, "importModule(");
  // V8 tells stale bytecode only by the length of the source, so the hash names the build.
  const hash = createHash("sha256").update(body).digest("hex").slice(0, 12);
  await writeFile(`${folder}/main.cjs`, `// ${hash}\n(function(require,mainUrl,importModule){"use strict";${body}})`);
  await rm(`${folder}/main.js`);
}
