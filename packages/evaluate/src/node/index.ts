export { workerThreads } from "./worker-threads.js";
