const [WIDTH, LEFT, RIGHT, TOP, BOTTOM, ROW] = [720, 170, 24, 54, 44, 16];
const [FINE, SHORT, GREY] = ["#0072b2", "#d55e00", "#555"];
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** One line of a dot plot. Without values, it is a heading. */
export interface DotRow {
  /** The text at its left. */
  readonly label: string;
  /** Its dots. */
  readonly values?: readonly number[];
  /** Dots below this value fall short, and have another colour. It is marked by a stroke. */
  readonly least?: number;
}

/** Rows of dots over one axis. */
export interface DotPlot {
  /** The heading. */
  readonly title: string;
  /** How to read the marks. */
  readonly legend: string;
  /** What the axis measures. */
  readonly axis: string;
  /** The labelled values, of which the first and the last are the axis's ends. */
  readonly ticks: readonly number[];
  /** Whether the axis is logarithmic. */
  readonly isLog?: boolean;
  /** A range to shade. */
  readonly band?: readonly [number, number];
  /** The radius of a dot. */
  readonly radius: number;
  /** The rows, from the top down. */
  readonly rows: readonly DotRow[];
}

/** The plot as SVG. */
export function dotPlot({ title, legend, axis, ticks, isLog, band, radius, rows }: DotPlot): string {
  const scale = isLog ? Math.log : Number;
  const [first, last] = [scale(ticks[0]), scale(ticks[ticks.length - 1])];
  const x = (value: number) => round(LEFT + ((WIDTH - LEFT - RIGHT) * (scale(value) - first)) / (last - first));
  const end = TOP + ROW * rows.length;
  const height = end + BOTTOM;

  const drawRow = ({ label, values, least = -Infinity }: DotRow, k: number) => {
    const y = TOP + ROW * (k + 0.5);
    if (!values) return text(8, y + 4, label, 'font-weight="bold"');
    // Dots are spread evenly over the row's height, so that equal values do not hide each other.
    const spread = (i: number) => (ROW - 2 * radius - 3) * (((0.5 + i * GOLDEN) % 1) - 0.5);
    const dot = (value: number, i: number) =>
      `<circle cx="${x(value)}" cy="${round(y + spread(i))}" r="${radius}"${value < least ? ` fill="${SHORT}"` : ""}/>`;
    return [
      text(LEFT - 10, y + 4, label, 'text-anchor="end"'),
      `<path d="M${LEFT} ${y}H${WIDTH - RIGHT}" stroke="#eee"/>`,
      least > -Infinity ? `<path d="M${x(least)} ${y - ROW / 2}v${ROW}" stroke="#222" stroke-width="1.5"/>` : "",
      `<g fill="${FINE}" fill-opacity=".7">${values.map(dot).join("")}</g>`,
    ].join("");
  };

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="Arial, Helvetica, sans-serif" font-size="12">`,
    `<title>${escape(title)}</title><rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    text(8, 20, title, 'font-size="15" font-weight="bold"'),
    text(8, 39, legend, `fill="${GREY}"`),
    ...(band ? [`<path d="M${x(band[0])} ${TOP}H${x(band[1])}V${end}H${x(band[0])}z" fill="#e3f0f8"/>`] : []),
    ...ticks.map(
      (tick) =>
        `<path d="M${x(tick)} ${TOP}V${end + 4}" stroke="#ccc"/>` +
        text(x(tick), end + 17, tick.toLocaleString("en"), 'text-anchor="middle"'),
    ),
    text((LEFT + WIDTH - RIGHT) / 2, end + 35, axis, 'text-anchor="middle"'),
    ...rows.map(drawRow),
    "</svg>\n",
  ].join("\n");
}

const round = (value: number) => Math.round(10 * value) / 10;
const escape = (content: string) => content.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const text = (x: number, y: number, content: string, attributes: string) =>
  `<text x="${x}" y="${y}" ${attributes}>${escape(content)}</text>`;
