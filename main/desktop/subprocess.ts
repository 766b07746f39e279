import { utilityProcess } from 'electron';
import type { RunInSubprocess } from '../service/devices/subprocess.ts';

/** An installed app can't be run as Node.js, so only its main process can start another. */
export const inUtilityProcess: RunInSubprocess = (script, argument, limitMs) =>
  new Promise((resolve) => {
    const child = utilityProcess.fork(script, [argument], {
      serviceName: 'Jianjin device check',
      stdio: 'ignore',
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    });
    const timer = setTimeout(() => {
      child.kill();
      resolve();
    }, limitMs);
    child.on('error', () => undefined); // An exit follows. Without a listener it would be thrown in this process.
    child.once('exit', () => {
      clearTimeout(timer);
      resolve();
    });
  });
