import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'all', include: ['test/**/*.test.ts'], globalSetup: 'test/browser/chromium.ts' } },
      {
        extends: true,
        test: {
          name: 'firefox',
          include: ['test/browser/{start,by-hand,capture,review}.test.ts'],
          globalSetup: 'test/browser/firefox.ts',
          provide: { browser: 'firefox' },
        },
      },
    ],
    // No test measures time. These only stop a hang, so they leave room for video work on a slow, busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
