import { defineConfig } from 'vitest/config';

const CHAIN_TESTS = 'app/*/test/**/*.chain.test.ts';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['app/*/test/**/*.test.{ts,tsx}'],
          exclude: [CHAIN_TESTS],
          testTimeout: 30_000,
        },
      },
      {
        // These files share one local stack and its clock, so they run one after another.
        extends: true,
        test: {
          name: 'chain',
          include: [CHAIN_TESTS],
          isolate: false,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
