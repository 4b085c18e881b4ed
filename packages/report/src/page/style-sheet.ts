export const STYLE_SHEET = `
:root { color-scheme: light; }
body { max-width: 800px; margin: 2.5rem auto; padding: 0 1rem; color: #1a1a1a; background: #fff;
  font: 15px/1.5 system-ui, Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
h1 { margin-bottom: 0.3rem; font-size: 1.8rem; line-height: 1.2; }
h2 { margin-top: 2.2rem; padding-bottom: 0.2rem; border-bottom: 1px solid #ccc; font-size: 1.25rem; }
h3 { margin: 1.4rem 0 0; font-size: 1rem; }
h2, h3, .reading { break-after: avoid; }
.lead { margin-top: 0; font-size: 1.1rem; }
.reading, figcaption, .references { color: #4a4a4a; font-size: 0.9em; }
.reading { margin: 0.1rem 0 0.4rem; }
.warnings { padding: 0.6rem 1rem 0.6rem 2rem; border-left: 4px solid #e69f00; background: #fdf6e6; }
.table { overflow-x: auto; }
table { width: 100%; border-block: 1px solid #1a1a1a; border-collapse: collapse; font-size: 0.93em;
  font-variant-numeric: tabular-nums; }
th, td { padding: 0.2rem 0.6rem; text-align: left; vertical-align: top; }
th { border-bottom: 1px solid #999; font-weight: 600; }
.number { text-align: right; }
td.number { white-space: nowrap; }
.figures { display: flex; flex-wrap: wrap; gap: 1.5rem 20px; }
figure { flex: 1 1 320px; max-width: 100%; margin: 0; }
figure:has(> svg:not([width="390"])) { flex-basis: 100%; }
figure > svg { display: block; max-width: 100%; height: auto; }
figure, tr { break-inside: avoid; }
pre { padding: 0.8rem; background: #f3f3f3; font-size: 0.85em; white-space: pre-wrap; overflow-wrap: anywhere; }
@media (max-width: 500px) {
  table { font-size: 0.8em; }
  th, td { padding-inline: 0.3rem; }
}
@page { margin: 16mm; }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 10pt; }
  figure { flex-basis: 280px; }
  .table { overflow: visible; }
  th, td { padding-inline: 0.3rem; }
  td:first-child { min-width: 7em; overflow-wrap: anywhere; }
}
`;
