import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServing } from '../support/serve.ts';
import { scratchFolder } from '../support/texts.ts';

const START = 'dist/main/scripts/start.js';

/** An environment with a display, in which Electron is this shell script. */
function withElectron(script: string) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { DISPLAY: ':99', ELECTRON_OVERRIDE_DIST_PATH: folder };
}

async function expectServed(env: NodeJS.ProcessEnv, reason: string) {
  const server = await startServing([START, '--port', '0'], { JIANJIN_HOME: scratchFolder(), ...env });
  onTestFinished(async () => void (await server.stop()));
  expect(await (await fetch(server.url)).text()).toContain('<title>Jianjin</title>');
  expect(server.stderr()).toContain(reason);
}

describe.runIf(process.platform === 'linux')('npm start', () => {
  it('runs Electron on the project, and ends with it', () => {
    const env = { ...process.env, ...withElectron('echo "$1"') };
    const { status, stdout } = spawnSync(process.execPath, [START], { env, encoding: 'utf8' });
    expect([status, resolve(stdout.trim())]).toEqual([0, process.cwd()]);
  });

  it('serves the app where there is no display', () =>
    expectServed({ DISPLAY: '', WAYLAND_DISPLAY: '' }, 'no display'));

  it('serves the app where Electron fails to start', () => expectServed(withElectron('exit 127'), 'could not start'));

  it.skipIf(existsSync('node_modules/electron/path.txt'))('serves the app where the download fails', async () => {
    const asked: unknown[] = [];
    const mirror = createServer(({ url }, response) => {
      asked.push(url);
      response.writeHead(404).end();
    });
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void mirror.close());

    const ELECTRON_MIRROR = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`;
    await expectServed(
      { DISPLAY: ':99', ELECTRON_MIRROR, electron_config_cache: scratchFolder() },
      'could not be downloaded',
    );
    expect(asked).toContainEqual(expect.stringContaining('electron-v'));
  });
});
