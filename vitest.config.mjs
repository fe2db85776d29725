import { defineConfig } from 'vitest/config';

// The tests under Orca need a desktop and several minutes, so they run only when asked for.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'orca' ? 'test/orca/*.orca.ts' : 'test/**/*.test.ts'],
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: 2,
  },
}));
