import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell starts a page in a fifth of the whole browser's time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const onPath = NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));

/** JIANJIN_CHROMIUM, else the first on the PATH. Browser tests open with `describe.skipIf(!chromiumPath)`. */
export const chromiumPath = process.env.JIANJIN_CHROMIUM || onPath.find(existsSync);

if (!chromiumPath) {
  const advice = 'Install Chromium, or name a Chromium or Chrome program in JIANJIN_CHROMIUM.';
  if (process.env.CI) throw new Error(`Browser tests may not be skipped in CI. ${advice}`);
  process.stderr.write(`\nBROWSER TESTS SKIPPED. ${advice}\n\n`);
}

export function launchChromium() {
  return chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] });
}
