// npm start: opens the app in Electron or, where that can't run, says why and serves it to a browser.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROJECT = fileURLToPath(new URL('../../..', import.meta.url));
const CLI = new URL('../cli/index.js', import.meta.url);
/** Importing the package would start a download that has no time limit, so its scripts are run by path. */
const ELECTRON = dirname(createRequire(import.meta.url).resolve('electron/package.json'));

const DOWNLOAD_LIMIT_MS = 5 * 60_000;
/** A failure this soon means that Electron could not start at all: a missing library, or no sandbox. */
const LAUNCH_MS = 15_000;

const obstacle = runElectron();
if (obstacle) {
  console.error(`${obstacle} Serving Jianjin to your browser instead.`);
  process.argv.splice(1, 1, fileURLToPath(CLI), 'serve');
  await import(CLI.href);
}

/** Runs the desktop app until it is closed, or returns why it can't run. */
function runElectron(): string | undefined {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display for a window.';
  if (!hasBinary() && !download()) return "Electron's binary is missing and could not be downloaded.";

  const started = Date.now();
  const { status } = spawnSync(process.execPath, [join(ELECTRON, 'cli.js'), PROJECT], { stdio: 'inherit' });
  if (status !== 0 && Date.now() - started < LAUNCH_MS) return 'Electron could not start on this machine.';
  process.exitCode = status ?? 1;
  return undefined;
}

function hasBinary(): boolean {
  return Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH) || existsSync(join(ELECTRON, 'path.txt'));
}

function download(): boolean {
  console.error('Downloading Electron, which is needed only once…');
  const options = { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS } as const;
  return spawnSync(process.execPath, [join(ELECTRON, 'install.js')], options).status === 0;
}
