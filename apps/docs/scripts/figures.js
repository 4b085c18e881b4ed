import { fileURLToPath } from "node:url";

/** The folder whose files the site serves as they are. */
export const PUBLIC = fileURLToPath(new URL("../../../docs/public/", import.meta.url));

/** The file that a command plots to, if it does. */
export function plotOf(command) {
  return command.includes("--plot") ? command[command.indexOf("--plot") + 1] : undefined;
}

/** Where the site keeps a page's plot. It shows each as SVG, whatever format the command asks for. */
export function figurePath(page, plot) {
  return `figures/${page.replace(/\.md$/, "")}/${plot.replace(/\.\w+$/, "")}.svg`;
}
