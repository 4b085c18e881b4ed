import { readFile } from "node:fs/promises";
import regular from "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf";
import bold from "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf";
import { TdrocError } from "@tdroc/evaluate";
import { markup, Markup } from "../markup.js";
import { facesOf, systemFaces, type Face } from "./system-fonts.js";

/** A plot in which each letter has a font that can draw it. */
export interface Typeset {
  readonly svg: string;
  /** Arimo, which is shipped. It has the widths of Arial, and covers Latin, Greek and Cyrillic. */
  readonly regular: Buffer;
  readonly bold: Buffer;
  /** This computer's fonts for any other letters. The SVG names them by their families. */
  readonly others: readonly Face[];
}

const TEXT = /(<text[^>]*>)([^<]*)/g;
/** Spaces and the marks that join or select letters need no glyph. */
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;

/** Finds a font for every letter of a plot, or refuses: a box in place of a name would go unnoticed until print. */
export async function typeset(svg: string): Promise<Typeset> {
  const [plain, heavy] = await Promise.all(
    [regular, bold].map((address) => readFile(new URL(address, import.meta.url))),
  );
  const fonts = { regular: plain, bold: heavy };
  // Reading a font takes time, and most plots hold only letters that Arimo is known to have.
  const unusual = [...new Set(textOf(svg).match(/[^ -~\xa0-\xff–−≤≥]/gu))].filter((letter) => !INVISIBLE.test(letter));
  if (unusual.length === 0) return { svg, ...fonts, others: [] };

  const [arimo] = await facesOf(plain);
  let missing = unusual.filter((letter) => !arimo.has(letter));
  const others: Face[] = [];
  for await (const face of missing.length > 0 ? systemFaces() : []) {
    if (!missing.some(face.has)) continue;
    others.push(face);
    missing = missing.filter((letter) => !face.has(letter));
    if (missing.length === 0) break;
  }
  if (missing.length > 0) {
    throw new TdrocError(
      "usage",
      `No font on this computer has the letters "${missing.slice(0, 10).join("")}". Install one that does, such as Noto Sans for that script, or give other names with --label, or write the plot as SVG.`,
    );
  }
  const faceOf = (letter: string) => (arimo.has(letter) ? undefined : others.find((face) => face.has(letter)));
  return { svg: svg.replace(TEXT, (_, tag, text) => tag + inRuns(text, faceOf)), ...fonts, others };
}

export function textOf(svg: string): string {
  return Array.from(svg.matchAll(TEXT), ([, , text]) => text).join(" ");
}

/** Escaped text, with each run of letters from another font in an element that names it. */
function inRuns(text: string, faceOf: (letter: string) => Face | undefined): string {
  const runs: { face?: Face; text: string }[] = [];
  for (const letter of text) {
    const [face, last] = [faceOf(letter), runs.at(-1)];
    if (last && (last.face === face || /\p{Default_Ignorable_Code_Point}/u.test(letter))) last.text += letter;
    else runs.push({ face, text: letter });
  }
  return runs
    .map(({ face, text }) =>
      face ? markup`<tspan font-family="'${face.family}'">${new Markup(text)}</tspan>`.source : text,
    )
    .join("");
}
