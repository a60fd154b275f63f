import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/browser/chromium.ts',
    // The default keeps one core free, which on two cores doubles the wait.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // As the command does: Node 20 would spend an eighth of the run on optimising code that is barely warm.
    execArgv: process.versions.node.startsWith('20.') ? ['--interrupt-budget=500000'] : [],
    // No test measures time. These only stop a hang, so they leave room for video work on a slow, busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
