import { Format, SingleBar } from "cli-progress";

/** A job that ends sooner than this shows no bar. */
const QUIET_MS = 300;

/** A bar on standard error, with the time left. It leaves the cursor and line wrapping alone, so Ctrl-C is harmless. */
export function progressBar(): { update(done: number, total: number): void; stop(): void } {
  const bar = new SingleBar({
    format: "{bar} {percentage}%  {value} of {total}, {eta_formatted} left",
    formatTime: (seconds, ...rest) => (seconds ? Format.TimeFormat(seconds, ...rest) : "?"),
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    etaBuffer: 200,
    linewrap: true,
    clearOnComplete: true,
    gracefulExit: false,
  });
  const startedAt = performance.now();
  let last: number | undefined;
  return {
    update(done, total) {
      if (performance.now() - startedAt < QUIET_MS) return;
      if (last === undefined || done < last || total !== bar.getTotal()) {
        bar.stop();
        bar.start(total, done);
      } else bar.update(done);
      last = done;
    },
    stop: () => bar.stop(),
  };
}
