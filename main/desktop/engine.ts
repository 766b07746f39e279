// Owns the engine's process: starts it, starts it again if it dies, and ends it.
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createBirpc, type BirpcReturn } from 'birpc';
import { app, MessageChannelMain, session, utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron';
import { hostProblems } from '../engine/errors/hosts.ts';
import type { Wording } from '../engine/errors/problem.ts';
import type { Activity, Handles } from '../service/host.ts';
import type { EngineCalls, MainCalls } from './messages.ts';
import { inUtilityProcess } from './subprocess.ts';

/** An installed app keeps the engine outside its archive, as plain files that worker threads and addons can load. */
const SCRIPT = fileURLToPath(
  new URL('./utility.js', import.meta.url).href.replace('/app.asar/', '/app.asar.unpacked/'),
);
const SERVICE_NAME = 'Jianjin engine';

/** An engine that dies this often within this time is not started again. */
const MAX_DEATHS = 3;
const DEATHS_WINDOW_MS = 60_000;
/** A model's step can't be interrupted. Checkpoints are written atomically, so killing it loses only that iteration. */
const CLOSE_TIMEOUT_MS = 10_000;

interface EngineListeners {
  onActivity(activity?: Activity): void;
  onStopped(): void;
  onRestarted(): void;
  /** The engine can't run, and will not be started again. */
  onFailed(wording: Wording): void;
}

export class Engine {
  readonly #workspace: string;
  readonly #handles: Handles;
  readonly #listeners: EngineListeners;
  #running?: { child: UtilityProcess; calls: BirpcReturn<EngineCalls, MainCalls> };
  #activity?: Activity;
  #deaths: number[] = [];
  #crashReason?: string;
  /** A killed process reports exit code 0, so only this tells an ending from a death. */
  #ending = false;

  constructor(workspace: string, handles: Handles, listeners: EngineListeners) {
    this.#workspace = workspace;
    this.#handles = handles;
    this.#listeners = listeners;
    app.on('child-process-gone', (_event, { name, reason }) => {
      if (name === SERVICE_NAME) this.#crashReason = reason;
    });
    this.#start();
  }

  get isBusy(): boolean {
    return this.#activity !== undefined;
  }

  /** A page's end of a new channel to the service. It holds messages until the service has opened. */
  openPort(): MessagePortMain | undefined {
    if (!this.#running) return undefined;
    const { port1, port2 } = new MessageChannelMain();
    this.#running.child.postMessage('attach', [port1]);
    return port2;
  }

  /** Lets the service stop its job and close the workspace, then ends the process. */
  async close(): Promise<void> {
    this.#ending = true;
    if (!this.#running) return;
    const { child, calls } = this.#running;
    const exited = new Promise((resolve) => child.once('exit', resolve));
    await Promise.race([calls.close().catch(console.error), exited, delay(CLOSE_TIMEOUT_MS, null, { ref: false })]);
    child.kill();
  }

  #start(): void {
    const child = utilityProcess.fork(SCRIPT, [this.#workspace], {
      serviceName: SERVICE_NAME,
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    });
    const calls = createBirpc<EngineCalls, MainCalls>(this.#mainCalls(), {
      post: (message) => child.postMessage(message),
      on: (receive) => child.on('message', receive),
      timeout: -1,
    });
    this.#running = { child, calls };
    // A fatal error is followed by an exit. Without a listener it would be thrown in this process.
    child.on('error', (type, location) => console.error(`${SERVICE_NAME}: ${type} at ${location}`));
    child.once('exit', (code) => this.#afterExit(code));
  }

  #mainCalls(): MainCalls {
    return {
      sourcePath: (handle) => this.#handles.sourcePath(handle),
      destinationPath: (handle) => this.#handles.destinationPath(handle),
      recallDestination: (path, kind) => this.#handles.recallDestination(path, kind),
      runInSubprocess: inUtilityProcess,
      systemProxy: (url) => session.defaultSession.resolveProxy(url),
      showActivity: (activity) => this.#setActivity(activity),
      failedToOpen: (wording) => this.#fail(wording),
    };
  }

  #afterExit(code: number): void {
    this.#running = undefined;
    if (this.#ending) return;
    this.#setActivity(undefined);
    this.#listeners.onStopped();

    this.#deaths = [...this.#deaths, Date.now()].filter((time) => Date.now() - time < DEATHS_WINDOW_MS);
    if (this.#deaths.length >= MAX_DEATHS) {
      this.#fail(hostProblems.engineFailing(this.#crashReason ?? `exit code ${code}`).wording);
    } else {
      this.#start();
      this.#listeners.onRestarted();
    }
  }

  #setActivity(activity?: Activity): void {
    this.#activity = activity;
    if (!this.#ending) this.#listeners.onActivity(activity);
  }

  #fail(wording: Wording): void {
    this.#ending = true;
    this.#running?.child.kill();
    this.#listeners.onFailed(wording);
  }
}
