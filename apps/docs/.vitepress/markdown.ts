import { readFileSync } from "node:fs";
import { join } from "node:path";
import { examplesOf } from "@tdroc/examples/pages";
import katexPlugin from "@vscode/markdown-it-katex";
import katex from "katex";
import type { MarkdownRenderer } from "vitepress";
import { figurePath, plotOf, PUBLIC } from "../scripts/figures.js";

/** KaTeX sets a formula as HTML, which can wrap. Vue is told to leave it alone. */
export function formulas(md: MarkdownRenderer): void {
  md.use(katexPlugin.default, { katex, throwOnError: true, strict: false });
  const inline = md.renderer.rules.math_inline;
  md.renderer.rules.math_inline = (...args) => `<span v-pre>${inline(...args)}</span>`;
  // Equations that stand side by side are set one by one, so that a narrow page breaks between them first.
  md.renderer.rules.math_block = (tokens, k) => {
    const { content } = tokens[k];
    const equations = content.includes("\\begin") ? [content] : content.split("\\qquad");
    const html = equations.map((equation) => katex.renderToString(equation, { displayMode: true, strict: false }));
    return `<div class="equations" v-pre>${html.join("")}</div>\n`;
  };
}

/** Shows what a command with `--plot` draws, below the command and its output. */
export function figures(md: MarkdownRenderer): void {
  md.core.ruler.push("figures", ({ tokens, env, Token }) => {
    for (let k = tokens.length - 1; k >= 0; k--) {
      const { type, info, content } = tokens[k];
      if (type !== "fence" || info !== "sh" || !env.relativePath) continue;
      const plots = examplesOf("```sh\n" + content + "```\n").flatMap(({ commands }) =>
        commands.flatMap((command) => plotOf(command) ?? []),
      );
      if (plots.length === 0) continue;
      const images = plots.map((plot) => imageOf(figurePath(env.relativePath, plot), plot));
      const figure = Object.assign(new Token("html_block", "", 0), {
        content: `<div class="figures">${images.join("")}</div>\n`,
      });
      tokens.splice(tokens[k + 1]?.info === "text" ? k + 2 : k + 1, 0, figure);
    }
  });
}

function imageOf(path: string, plot: string): string {
  const svg = readFileSync(join(PUBLIC, path), "utf8");
  const title = /<title[^>]*>([^<]*)/.exec(svg)?.[1] ?? plot;
  const [width, height] = /viewBox="0 0 (\S+) ([^"]+)"/.exec(svg).slice(1).map(Math.round);
  return `<img src="/${path}" alt="${title.replaceAll('"', "&quot;")}" width="${width}" height="${height}">`;
}

/** A browser may break a line after any hyphen, which leaves `--` at the end of one line and `time` on the next. */
export function unbrokenOptions(md: MarkdownRenderer): void {
  const render = md.renderer.rules.code_inline;
  md.renderer.rules.code_inline = (...args) =>
    render(...args).replace(/(?<=[>\s])--?[a-z][\w-]*(=-\w+)?/g, '<span class="option">$&</span>');
}
