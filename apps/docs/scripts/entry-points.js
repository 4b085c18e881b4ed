import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const PACKAGES = new URL("../../../packages/", import.meta.url);

/** Every name that a library can be imported by, with its source file and its package's description. */
export const entryPoints = readdirSync(PACKAGES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap((folder) => {
    const manifest = new URL(`${folder.name}/package.json`, PACKAGES);
    const { name, description, exports } = JSON.parse(readFileSync(manifest, "utf8"));
    return Object.entries(exports)
      .filter(([subpath, conditions]) => conditions["@tdroc/source"] && subpath !== "./internal")
      .map(([subpath, conditions]) => ({
        name: name + subpath.slice(1),
        description: subpath === "." ? `${description}.` : undefined,
        source: fileURLToPath(new URL(conditions["@tdroc/source"], manifest)).replaceAll("\\", "/"),
      }));
  });
