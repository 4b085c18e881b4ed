export const STYLE_SHEET = `
:root { color-scheme: light; }
body { max-width: 760px; margin: 2.5rem auto; padding: 0 1rem; color: #1a1a1a; background: #fff;
  font: 15px/1.5 system-ui, Helvetica, Arial, sans-serif; overflow-wrap: break-word; }
h1 { margin-bottom: 0.3rem; font-size: 1.8rem; line-height: 1.2; }
h2 { margin-top: 2.2rem; padding-bottom: 0.2rem; border-bottom: 1px solid #ccc; font-size: 1.25rem; }
h3 { margin: 1.4rem 0 0; font-size: 1rem; }
h2, h3, caption, [scope="rowgroup"] { break-after: avoid; }
.lead { margin-top: 0; font-size: 1.1rem; }
.note, figcaption, .references { color: #444; font-size: 0.88em; }
.note { margin: 0.2rem 0; }
.references { padding-left: 1.5em; list-style: none; text-indent: -1.5em; }
.references li { margin-bottom: 0.2rem; break-inside: avoid; }
.warnings { padding: 0.6rem 1rem 0.6rem 2rem; border-left: 4px solid #e69f00; background: #fdf6e6; }
table { min-width: min(100%, 32rem); margin: 1.4rem 0 0.4rem; border-block: 1px solid #1a1a1a; border-collapse: collapse;
  font-size: 0.93em; font-variant-numeric: tabular-nums; }
caption { padding-bottom: 0.3rem; font-weight: 600; text-align: left; overflow-wrap: anywhere; }
th, td { padding: 0.15rem 0 0.15rem 1rem; text-align: right; vertical-align: top; }
th:first-child { padding-left: 0; text-align: left; overflow-wrap: anywhere; }
thead th { border-bottom: 1px solid #999; font-weight: 600; vertical-align: bottom; }
[scope="row"] { min-width: 6em; font-weight: normal; }
[scope="rowgroup"] { padding-top: 0.5rem; font-weight: 600; }
tbody:has([scope="rowgroup"]) [scope="row"] { padding-left: 0.8em; }
td, td span { white-space: nowrap; }
sup { line-height: 0; }
figure { margin: 1.6rem 0; }
figure > div > svg { display: block; max-width: 100%; height: auto; }
.narrow { display: none; }
.wide, tr, figcaption, figure:not(:has(.wide + .wide)) { break-inside: avoid; }
figcaption { break-before: avoid; }
pre { padding: 0.8rem; background: #f3f3f3; font-size: 0.85em; white-space: pre-wrap; overflow-wrap: anywhere; }
@media screen and (max-width: 620px) {
  body { margin-top: 1rem; padding: 0 0.6rem; }
  table { font-size: 0.8em; }
  th, td { padding-left: 0.4rem; }
  thead th { overflow-wrap: anywhere; }
  td { white-space: normal; }
  .wide { display: none; }
  .narrow { display: block; }
}
@page { margin: 15mm; }
@media print {
  body { max-width: none; margin: 0; padding: 0; font-size: 10pt; }
  .wide > svg { max-height: 225mm; }
}
`;
