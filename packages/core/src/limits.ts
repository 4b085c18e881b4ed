/** The largest job that tdroc takes on. Past one of these it refuses, rather than run out of memory. */
export const LIMITS = {
  /** Rows of a table. */
  rows: 50_000_000,
  /** Lines of a text file, with the empty ones. */
  lines: 100_000_000,
  /** Columns of a file. */
  columns: 100_000,
  /** Rows × columns in use: 4 GB of numbers. */
  cells: 500_000_000,
  /** Characters in a row of text. It stops an unclosed quote from taking in a whole large file. */
  rowLength: 16_000_000,
  /** Bytes of a workbook or a Parquet file. Unlike text, these are held in memory whole. */
  fileBytes: 2_000_000_000,
  /** Bytes of an unpacked workbook. Its cells must all fit in a heap of 2 GB. */
  workbookBytes: 300_000_000,
  /** Bytes of a file's own text, when it is kept to be written back out. */
  textBytes: 4_000_000_000,
  /** Cells of that text, when they are all unpacked at once. */
  textCells: 40_000_000,
  /** Competing causes that are told apart. Any more are pooled. */
  causes: 50,
  /** Tidy rows of one result. */
  results: 20_000_000,
  /** Levels of a category in a formula, or groups of `--by`. */
  categories: 1_000,
  /** Coefficients of a model. */
  terms: 1_000,
  /** Terms among which a model selects. */
  candidateTerms: 100_000,
  /** Horizons of one analysis. */
  horizons: 10_000,
  /** Resampling replicates, or simulated cohorts. */
  replicates: 100_000,
} as const;
