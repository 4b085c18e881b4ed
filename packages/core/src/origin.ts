const MOST_PLACES_SHOWN = 5;

/** Where the rows of a table stand in one source. */
export interface Places {
  /** Whether the numbers count lines of a file, rows of a table, or the columns of a transposed one. */
  readonly unit: "line" | "row" | "column";
  /** The number of each row, from 1. It is 0 for a row that this source lacks. */
  readonly numbers: Int32Array;
  /** The source, as in "the joined file", unless it is the main one. */
  readonly source?: string;
}

/** Where the rows of a table came from, for messages. */
export interface Origin extends Places {
  /** The places of the columns whose cells came from elsewhere: a second file, or another row of the subject. */
  readonly byColumn?: ReadonlyMap<string, Places>;
}

interface Placed {
  readonly origin?: Origin;
}

/** Where a row (from 0) stands, or its cell in `column`, as a message says it: "line 12" of a file, or "row 11". */
export function placeOf(table: Placed, row: number, column?: string): string {
  return placesOf(table, [row], column);
}

/** Where several rows stand: "lines 4, 9 and 12". Past five, the rest are counted. */
export function placesOf({ origin }: Placed, rows: ArrayLike<number>, column?: string): string {
  const own = column === undefined ? undefined : origin?.byColumn?.get(column);
  const places = own?.numbers[rows[0]] ? own : origin;
  const numbers = Int32Array.from(rows, (row) => places?.numbers[row] ?? row + 1).sort();
  const shown = Array.from(numbers.subarray(0, MOST_PLACES_SHOWN), String);
  if (numbers.length > shown.length) shown.push(`${numbers.length - shown.length} more`);
  const list = shown.length > 1 ? `s ${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : ` ${shown[0]}`;
  return `${places?.unit ?? "row"}${list}${places?.source ? ` of ${places.source}` : ""}`;
}

/** The origin of the given rows, in that order. A row of −1 has no place. */
export function selectOrigin(origin: Origin | undefined, rows: Int32Array): Origin {
  if (!origin) return { unit: "row", numbers: rows.map((row) => row + 1) };
  // The columns of one file share their places, however many they are.
  const selected = new Map<Places, Places>();
  const select = (places: Places): Places => {
    const known = selected.get(places);
    if (known) return known;
    const numbers = new Int32Array(rows.length);
    for (let k = 0; k < rows.length; k++) if (rows[k] >= 0) numbers[k] = places.numbers[rows[k]];
    const result = { unit: places.unit, numbers, ...(places.source && { source: places.source }) };
    selected.set(places, result);
    return result;
  };
  if (!origin.byColumn) return select(origin);
  const byColumn = new Map(Array.from(origin.byColumn, ([name, places]) => [name, select(places)]));
  return { ...select(origin), byColumn };
}
