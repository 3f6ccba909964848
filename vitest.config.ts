import { defineConfig } from "vitest/config";

export default defineConfig({
  // Time-outs only catch hangs. Speed is measured by `npm run bench`.
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
