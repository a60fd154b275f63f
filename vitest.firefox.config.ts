import { defineConfig } from 'vitest/config';
import config from './vitest.config.ts';

/** The main browser tests again, in Firefox. The others need Chromium's camera that plays a file. */
export default defineConfig({
  test: {
    ...config.test,
    include: ['test/browser/{start,by-hand,capture,instant-replay,videos}.test.ts'],
    globalSetup: 'test/browser/firefox.ts',
    provide: { browser: 'firefox' },
  },
});
