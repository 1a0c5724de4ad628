import { defineConfig } from 'vitest/config';

/** These need Chromium, so `npm test` leaves them out. */
export default defineConfig({
  test: { include: ['test/browser/*.browser.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
