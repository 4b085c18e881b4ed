import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";

/** One font of a file, which may hold several. */
export interface Face {
  readonly file: Buffer;
  readonly family: string;
  /** Its name in a file of several. */
  readonly member?: string;
  has(letter: string): boolean;
}

/** Plain sans-serif fonts of many scripts come first, so that the search mostly ends at the first file it reads. */
const PREFERRED = [
  /^(NotoSansCJK.*Regular|Arial Unicode|msyh\.|YuGothR|malgun\.|Nirmala\.)/i,
  /sans.*regular/i,
  /sans/i,
  /./,
];

/** The fonts of this computer, read one by one as they are asked for. */
export async function* systemFaces(): AsyncGenerator<Face> {
  const { WINDIR, LOCALAPPDATA } = process.env;
  const folders = [
    ...["/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts"],
    ...[".local/share/fonts", ".fonts", "Library/Fonts"].map((folder) => join(homedir(), folder)),
    ...(WINDIR ? [join(WINDIR, "Fonts")] : []),
    ...(LOCALAPPDATA ? [join(LOCALAPPDATA, "Microsoft/Windows/Fonts")] : []),
  ];
  const listed = folders.map(async (folder) =>
    (await readdir(folder, { recursive: true })).map((name) => join(folder, name)),
  );
  const paths = (await Promise.all(listed.map((list) => list.catch(() => [])))).flat();
  const rank = (path: string) => PREFERRED.findIndex((pattern) => pattern.test(basename(path)));
  // A last-resort font has a box for every letter.
  const fonts = paths.filter((path) => /\.(ttf|otf|ttc)$/i.test(path) && !/last.?resort/i.test(path));
  for (const path of fonts.sort().sort((a, b) => rank(a) - rank(b))) {
    yield* await readFile(path)
      .then(facesOf)
      .catch(() => []);
  }
}

/** The fonts of a file that have outlines. Those of coloured pictures, such as emoji, cannot be embedded. */
export async function facesOf(file: Buffer): Promise<Face[]> {
  const opened = (await import("fontkit")).create(file);
  const isCollection = "fonts" in opened;
  return (isCollection ? opened.fonts : [opened])
    .filter((font) => ("glyf" in font || "CFF " in font) && !("COLR" in font || "sbix" in font))
    .map((font) => ({
      file,
      family: font.familyName ?? "",
      member: (isCollection && font.postscriptName) || undefined,
      has: (letter) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
    }));
}
