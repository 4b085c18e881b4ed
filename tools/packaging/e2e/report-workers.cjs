// Preloaded into a process, this says when a worker thread has sent results.
process.on("worker", (worker) => {
  worker.on("message", (message) => message.isEvent && console.error("results from a worker"));
});
