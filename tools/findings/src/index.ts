export { dotPlot, type DotPlot, type DotRow } from "./dot-plot.js";
export { fromRoot, loadRecords, saveRecords, saveText } from "./files.js";
export { markdownTable, type MarkdownColumn } from "./markdown-table.js";
