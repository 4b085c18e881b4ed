import { UNCOMPUTED } from "./file-table.js";

/** A cell's opening tag, as its name and its attributes. */
const CELL = String.raw`<((?:\w+:)?c)(?=[\s>/])([^<>]*)`;
const ODD_TYPE = new RegExp(String.raw`${CELL}?\st=["'][ed]["']`, "g");
const TYPE = /\st=["']\w+["']/;
const BARE_FORMULA = new RegExp(
  String.raw`${CELL}>\s*<((?:\w+:)?)f\b[^<>]*(?:/>|>[^<]*</\3f>)\s*(?:<\3v\s*/>|<\3v></\3v>)?\s*</\1>`,
  "g",
);
const UNPLACED_CELL = /<(?:\w+:)?c(?=[\s>/])(?![^<>]*\sr=)/;
const ROW_OR_CELL = /<((?:\w+:)?(?:row|c))(?=[\s>/])([^<>]*)/g;
/** What a number format shows as it is: quoted or escaped text, and colours, conditions and locales. */
const LITERAL = /&quot;.*?&quot;|&\w+;|[\\_*].|\[[^\]]*\]|general/gi;

/**
 * A sheet's XML, with the cells that the parser would empty or fail on made plain. An error such as #DIV/0! and a
 * date in ISO form become text, as in a CSV file, and so does a formula that was saved without its value.
 */
export function mendSheet(xml: string): string {
  let mended = /\st=["'][ed]["']/.test(xml) ? xml.replace(ODD_TYPE, '<$1$2 t="str"') : xml;
  if (/[<:]f[\s>/]/.test(xml)) {
    mended = mended.replace(BARE_FORMULA, (cell, tag: string, attributes: string, prefix: string) =>
      // Excel itself writes a formula whose value is empty text so.
      /\st=["']str["']/.test(attributes)
        ? cell
        : `<${tag}${attributes.replace(TYPE, "")} t="str"><${prefix}v>${UNCOMPUTED}</${prefix}v></${tag}>`,
    );
  }
  return UNPLACED_CELL.test(mended) ? withReferences(mended) : mended;
}

/** The styles, with every format that shows a day or a year replaced by one that the parser knows for a date. */
export function mendStyles(xml: string): string {
  return xml.replace(/formatCode="([^"]*)"/g, (attribute, code: string) => {
    const shown = code.replace(LITERAL, "");
    return /[dy]|mmm/i.test(shown) && !/[#?]/.test(shown) ? 'formatCode="yyyy-mm-dd"' : attribute;
  });
}

/** A cell may leave out its address, and then follows the one before it. */
function withReferences(xml: string): string {
  let [row, column] = [0, 0];
  return xml.replace(ROW_OR_CELL, (whole, tag: string, attributes: string) => {
    const [given, letters, digits] = /\sr=["']([A-Z]*)(\d+)["']/.exec(attributes) ?? [];
    if (tag.endsWith("row")) [row, column] = [given ? Number(digits) : row + 1, 0];
    else if (given) column = [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
    else return `<${tag} r="${lettersOf(++column)}${row}"${attributes}`;
    return whole;
  });
}

function lettersOf(column: number): string {
  return column === 0 ? "" : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}
