import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// These install from a registry and take minutes, so they are no part of `pnpm test`.
export default defineConfig({
  test: {
    root: fileURLToPath(new URL('.', import.meta.url)),
    include: ['*.install.ts'],
    maxWorkers: 2,
    testTimeout: 900_000,
    hookTimeout: 300_000,
  },
});
