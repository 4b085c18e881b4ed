export { plotPdf } from "./pdf.js";
export { plotPng } from "./png.js";
