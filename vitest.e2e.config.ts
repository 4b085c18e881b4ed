import { defineConfig } from "vitest/config";

/** Tests of the built products, in a real browser and from packed tarballs. */
export default defineConfig({
  test: {
    include: ["{apps,tools}/*/e2e/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 300_000,
    fileParallelism: false,
  },
});
