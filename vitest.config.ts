import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/browser/chromium.ts',
    // No test measures time. These only stop a hang, so they leave room for video work on a slow, busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
