import type { FromWorker, Order, Takeaway, ToWorker, View } from "./protocol.js";

/** How long a worker may take to stop by itself, in milliseconds, at the least. */
const PATIENCE = 300;

/** Runs one order at a time in a web worker. An order that is cancelled or replaced is never heard from again. */
export class Runner {
  readonly #url: string;
  #worker?: Worker;
  #state: "idle" | "busy" | "stopping" = "idle";
  #waiting?: Order;
  #readingMs = 0;
  #deadline?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly script: Blob,
    private readonly onView: (view: View) => void,
    private readonly onDone: () => void,
  ) {
    this.#url = URL.createObjectURL(script);
  }

  run(order: Order): void {
    this.cancel();
    this.#waiting = order;
    if (this.#state === "idle") this.#startWaiting();
  }

  /** A worker that holds a large file is given as long to stop as another would need to read it again. */
  cancel(): void {
    this.#waiting = undefined;
    if (this.#state !== "busy") return;
    this.#state = "stopping";
    this.#send({ abort: true });
    this.#deadline = setTimeout(() => this.#end(), Math.max(PATIENCE, this.#readingMs));
  }

  /** A file made from the last answer. */
  takeaway(takeaway: Takeaway): Promise<Blob> {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Error("The work was cancelled. Resume it to save its results."));
      port1.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(new Error(data)));
      this.#send({ takeaway, port: port2 }, [port2]);
    });
  }

  #startWaiting(): void {
    clearTimeout(this.#deadline);
    const order = this.#waiting;
    [this.#state, this.#waiting] = [order ? "busy" : "idle", undefined];
    if (!order) return;
    this.#worker ??= this.#newWorker();
    this.#send({ order, script: this.script });
  }

  #newWorker(): Worker {
    const worker = new Worker(this.#url);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.#worker) return;
      if ("readingMs" in data) this.#readingMs = data.readingMs;
      // An overview is sent only once, and outlasts the order that brought it.
      if ("view" in data && (this.#state === "busy" || "overview" in data.view)) this.onView(data.view);
      if (!("isDone" in data)) return;
      if (this.#state === "busy") this.onDone();
      this.#startWaiting();
    };
    worker.onerror = () => {
      const message =
        "The computation broke down, perhaps for lack of memory. Try a smaller file, or the command line.";
      this.onView({ problem: { message, remedies: [] } });
      this.onDone();
      this.#end();
    };
    return worker;
  }

  /** A worker in the midst of a long step reads no messages, so it is ended. */
  #end(): void {
    this.#worker?.terminate();
    [this.#worker, this.#readingMs] = [undefined, 0];
    this.#startWaiting();
  }

  #send(message: ToWorker, transfer: Transferable[] = []): void {
    this.#worker?.postMessage(message, transfer);
  }
}
