import { defineConfig } from "vitest/config";

export default defineConfig({
  // Tests reach sibling packages through their sources, so they need no build.
  ssr: { resolve: { conditions: ["@tdroc/source"] } },
  test: {
    include: ["{packages,apps,examples,tools}/*/test/**/*.test.{ts,js}"],
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
});
