import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** An esbuild plug-in that writes the licence of every bundled package to a file beside the bundle. */
export function thirdPartyNotices(name: string): Plugin {
  return {
    name: "third-party-notices",
    setup(build) {
      build.onEnd(({ metafile }) => {
        const bundled = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
        const folders = new Set(bundled.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
        const { outdir = "." } = build.initialOptions;
        mkdirSync(outdir, { recursive: true });
        writeFileSync(join(outdir, name), noticesOf([...folders].sort()));
      });
    },
  };
}

/** Packages with the same licence text share one copy of it. */
function noticesOf(folders: readonly string[]): string {
  const packagesByText = new Map<string, string[]>();
  for (const folder of folders) {
    const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
    const text =
      files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n") ||
      `${license}. The source is at ${repository?.url ?? repository ?? `npm:${name}`}`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version}`]);
  }
  const notices = [...packagesByText].map(([text, packages]) => `${packages.join("\n")}\n\n${text}`);
  return `${["This package holds code from these packages.", ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
