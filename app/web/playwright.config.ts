import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { CHROMIUM_FLAGS, findChromium } from './e2e/support/chromium';
import { OUTPUT_DIR } from './e2e/support/screenshots';

export default defineConfig({
  testDir: 'e2e',
  tsconfig: '../../tsconfig.json',
  outputDir: join(OUTPUT_DIR, 'failures', String(process.ppid)),
  // The specs share one chain and its clock.
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    // With no GPU, drawing animations takes most of the browser's time.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
