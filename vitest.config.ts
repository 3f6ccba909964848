import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Time-outs only catch hangs. Speed is measured by `npm run bench`.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading discord.js and the bot anew for each file would take a quarter of the run.
    isolate: false,
    unstubEnvs: true,
    maxWorkers: "100%",
  },
});
