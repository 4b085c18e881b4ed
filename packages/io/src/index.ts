export type { Source } from "./bytes.js";
export type { FileTable, ReadOptions } from "./file-table.js";
export { readTable } from "./read-table.js";
export { csvChunks, writeCsv } from "./write-csv.js";
export { readStudy, type NamedSource, type StudyFiles } from "./read-study.js";
