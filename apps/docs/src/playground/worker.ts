import { jobs } from "./jobs.js";
import type { Reply, Request } from "./runner.js";

const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data: { job, input } }: MessageEvent<Request>) => {
  let shown = 0;
  const onProgress = (done: number, total: number) => {
    const percent = Math.floor((100 * done) / total);
    if (percent !== shown) reply({ percent: (shown = percent) });
  };
  try {
    reply({ output: await jobs[job](input as never, { onProgress }) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
