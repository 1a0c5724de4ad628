import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** The Chromium named by `CHROMIUM`, or else the one on the PATH. */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
