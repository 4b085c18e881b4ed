import { existsSync, readFileSync } from "node:fs";
import type { DefaultTheme } from "vitepress";

const DOCS = new URL("../../../docs/", import.meta.url);

/** The manual, in reading order. Each page is listed under its own first heading. */
const SECTIONS = {
  Start: ["getting-started", "browser"],
  "Worked analyses": [
    "guide/study-files",
    "guide/single-marker",
    "guide/several-markers",
    "guide/external-validation",
    "guide/many-markers",
    "guide/risk-groups",
    "guide/repeated",
    "guide/two-phase",
    "guide/planning",
  ],
  Topics: ["estimators", "combinations", "input", "figures", "saved-models", "own-model", "coming-from-r"],
  Methods: ["methods/accuracy", "methods/models", "methods/inference", "methods/designs"],
  Reference: ["cli", "api/index", "validation", "benchmarks", "architecture"],
  Appendix: ["appendix/validation", "appendix/benchmarks"],
};

const read = (path: string) => readFileSync(new URL(path, DOCS), "utf8");

export const manual: DefaultTheme.SidebarItem[] = Object.entries(SECTIONS).map(([text, pages]) => ({
  text,
  items: pages
    .filter((page) => existsSync(new URL(`${page}.md`, DOCS)))
    .map((page) => ({ text: headingOf(page), link: `/${page.replace(/index$/, "")}` })),
}));

export const api: DefaultTheme.SidebarItem[] = [
  { text: "API reference", link: "/api/", items: JSON.parse(read("api/typedoc-sidebar.json")) },
];

function headingOf(page: string): string {
  const heading = /^# (.+)$/m.exec(read(`${page}.md`));
  if (!heading) throw new Error(`docs/${page}.md needs a heading, which names it in the sidebar.`);
  return heading[1].replaceAll("`", "");
}
