import { defineConfig } from 'vitest/config';

// A long simulation on Icarus takes more than vitest's five seconds.
export default defineConfig({ test: { testTimeout: 60_000 } });
