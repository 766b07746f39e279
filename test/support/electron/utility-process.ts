import { fork, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { clone, MessagePortMain, Relay } from './ports.js';

/** A real child process behind the interface of Electron's UtilityProcess. */
export class UtilityProcess extends EventEmitter {
  readonly env: NodeJS.ProcessEnv;
  readonly exited: Promise<unknown>;
  #child: ChildProcess;
  #relay = new Relay((envelope) => this.#send(envelope));
  #killed = false;

  constructor(app: EventEmitter, script: string, args: string[], { env = process.env, serviceName = '' } = {}) {
    super();
    // `env` replaces the environment, and unhandled rejections only warn.
    this.env = env;
    this.#child = fork(new URL('./child.js', import.meta.url), [script, ...args], {
      env,
      execArgv: ['--unhandled-rejections=warn'],
      serialization: 'advanced',
    });
    // The parent's listener gets the bare value.
    this.#child.on('message', (envelope: { port?: string; data: unknown }) =>
      envelope.port ? this.#relay.receive(envelope) : this.emit('message', envelope.data),
    );
    this.exited = new Promise((resolve) => this.#child.once('exit', resolve));
    this.#child.once('exit', (code) => {
      this.#relay.closeAll();
      const reason = code === null ? 'killed' : 'abnormal-exit';
      if (!this.#killed && code !== 0) app.emit('child-process-gone', {}, { name: serviceName, reason });
      // A signal leaves no trace in the exit code.
      this.emit('exit', code ?? 0);
    });
  }

  postMessage(message: unknown, transfer: unknown[] = []) {
    const data = clone(message);
    const ports = new Map<string, unknown>(MessagePortMain.transfer(transfer).map((port) => [randomUUID(), port]));
    this.#send({ data, transferred: [...ports.keys()] });
    for (const [id, port] of ports) this.#relay.add(id, port);
  }

  kill() {
    this.#killed = true;
    return this.#child.kill();
  }

  /** For tests: dies as when the system runs out of memory. */
  async crash() {
    this.#child.kill('SIGKILL');
    await this.exited;
  }

  /** What is sent to a dead process is lost without an error. */
  #send(envelope: object) {
    this.#child.send(envelope, () => {});
  }
}
