import { Desk } from "./desk.js";
import { problemOf } from "./problem.js";
import type { FromWorker, ToWorker } from "./protocol.js";
import { help } from "./threads.js";

/** Makes this worker carry out the page's orders, or help the worker that does. */
export function serve(): void {
  const send = (message: FromWorker) => postMessage(message);
  const desk = new Desk(send);
  let controller = new AbortController();

  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    if ("assignment" in data) return help(data.assignment);
    if ("abort" in data) return controller.abort();
    if ("takeaway" in data) {
      return data.port.postMessage(await desk.takeaway(data.takeaway).catch((error) => problemOf(error).message));
    }
    controller = new AbortController();
    try {
      await desk.carryOut(data.order, data.script, controller.signal);
    } catch (error) {
      send({ view: { problem: problemOf(error) } });
    }
    send({ isDone: true });
  });
}
