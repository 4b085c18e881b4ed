export { commandLine } from "./command-line.js";
export { plotCurve } from "./plots/curve-plot.js";
export { plotCohort, plotSurvival } from "./plots/survival-plot.js";
export { report, type Report, type ReportOptions, type ReportPlot } from "./report.js";
export { summaryTable, type SummaryTable } from "./summary-table.js";
