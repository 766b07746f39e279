// Looks after the workspace while a service has it open: backs it up, notices damage, and holds calls during a restore.
import { failureOf } from '../../contract/problem.ts';
import { hasDatabase } from '../../store/database-file.ts';
import { isDamage } from '../../store/database.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { ProgressListener } from '../rpc/progress.ts';
import { Thread } from '../rpc/thread.ts';
import type { Tickets } from '../rpc/tickets.ts';
import type { KeeperThread } from './keeper-thread.ts';
import { backUpIfChanged, needsBackup } from './routine.ts';

/** Starting has enough to do. */
const FIRST_ROUND_MS = 60_000;
const ROUND_MS = 15 * 60_000;

interface KeeperListeners extends ProgressListener {
  /** Has the service's other threads close the workspace. */
  closeThreads(): Promise<unknown>;
  changed(): void;
}

export class Keeper {
  readonly #workspace: Workspace;
  readonly #listeners: KeeperListeners;
  readonly #thread: Thread<KeeperThread>;
  #timer = setTimeout(() => this.#doRound(), FIRST_ROUND_MS).unref();
  #turn: Promise<unknown> = Promise.resolve();
  #restoring: Promise<unknown> = Promise.resolve();
  #damage?: unknown;

  constructor(workspace: Workspace, { marks }: Tickets, listeners: KeeperListeners) {
    this.#workspace = workspace;
    this.#listeners = listeners;
    this.#thread = new Thread(
      new URL('./keeper-thread.js', import.meta.url),
      { workspace: workspace.folder, marks },
      { progressed: listeners.progressed },
    );
  }

  /** Answers a page's call, but not in the middle of a restore. */
  async answer<T>(call: () => Promise<T>): Promise<T> {
    await this.#restoring;
    return call().catch((error: unknown) => {
      this.#notice(error);
      throw error;
    });
  }

  /** Throws if any call has met damage. An open connection would not itself miss its file. */
  ifSound<T>(ask: () => T): T {
    if (this.#damage) throw this.#damage;
    hasDatabase(this.#workspace.folder);
    return ask();
  }

  get isDamaged(): boolean {
    return this.#damage !== undefined;
  }

  backUp(path: string, ticket?: number): Promise<void> {
    return this.#inTurn(() => this.#thread.remote.backUp(path, ticket));
  }

  /** Without a file, the database becomes an empty one. */
  restore(file?: string, ticket?: number): Promise<void> {
    const restored = this.#inTurn(async () => {
      await this.#listeners.closeThreads();
      this.#workspace.close();
      await this.#thread.remote.restore(file ?? null, ticket);
      this.#damage = undefined;
    });
    this.#restoring = this.#turn;
    return restored;
  }

  /** Call it last, so that the session's work is in a backup. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    await this.#inTurn(() => this.#thread.close());
    this.#workspace.close();
    try {
      backUpIfChanged(this.#workspace);
    } catch (error) {
      failureOf(error); // Nobody is left to tell, but a bug is logged.
    }
  }

  #doRound(): void {
    this.#timer = setTimeout(() => this.#doRound(), ROUND_MS).unref();
    this.#inTurn(async () => needsBackup(this.#workspace) && this.#thread.remote.backUpAndCheck()).catch(
      (error: unknown) => this.#notice(error),
    );
  }

  #notice(error: unknown): void {
    if (this.#damage || !isDamage(error)) return;
    this.#damage = error;
    this.#listeners.changed();
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(work);
    this.#turn = Promise.allSettled([done]);
    return done;
  }
}
