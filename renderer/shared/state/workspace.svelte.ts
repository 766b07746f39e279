import { untrack } from 'svelte';
import type { Overview } from '../../../main/contract/api.ts';
import type { Book } from '../../../main/contract/books.ts';
import type { Job, Progress } from '../../../main/contract/jobs.ts';
import type { EncoderSummary } from '../../../main/contract/models.ts';
import { Action } from './action.svelte.ts';
import { api } from './service.svelte.ts';

/** The books, models, runs and jobs, as the service last reported them. */
class WorkspaceState {
  #overview: Overview | undefined = $state();
  #books: Book[] = $state.raw([]);
  #holds = 0;
  readonly loading = new Action();
  readonly loaded = $derived(this.#overview !== undefined);
  readonly books = $derived(this.#books);
  readonly removedBooks = $derived(this.#overview?.removedBooks ?? []);
  readonly history = $derived(this.#overview?.history ?? {});
  readonly models = $derived(this.#overview?.models ?? []);
  readonly unreadable = $derived(this.#overview?.unreadable ?? []);
  readonly encoders = $derived(this.#overview?.encoders ?? []);
  readonly subcorpora = $derived(this.#overview?.subcorpora ?? []);
  readonly groups = $derived(this.#overview?.groups ?? []);
  readonly countsStamp = $derived(this.#overview?.countsStamp);
  readonly devices = $derived(this.#overview?.devices);
  readonly runs = $derived(this.#overview?.runs ?? []);
  /** The newest first. */
  readonly jobs = $derived(this.#overview?.jobs ?? []);

  /** Only screens read this, and they are shown only once the overview is loaded. */
  get options(): Overview['options'] {
    return (this.#overview as Overview).options;
  }

  readonly reload = async (): Promise<void> => {
    if (this.#holds > 0) return;
    await this.loading.run(async () => {
      const [held, booksStamp] = untrack(() => [this.#books, this.#overview?.booksStamp] as const);
      const { books = held, ...overview } = await api.overview({ booksStamp });
      [this.#books, this.#overview] = [books, overview];
    });
  };

  /** For a long series of changes: loads the overview once, when they are done. */
  async reloadAfter(changes: () => Promise<void>): Promise<void> {
    this.#holds++;
    try {
      await changes();
    } finally {
      this.#holds--;
      await this.reload();
    }
  }

  readonly advance = (id: number, progress: Progress): void => {
    const job = this.jobs.find((each) => each.id === id);
    if (job) job.progress = progress;
  };

  encoderOf(modelName: string): EncoderSummary | undefined {
    return this.encoders.find(({ models }) => models.includes(modelName));
  }

  jobAbout(subject: string): Job | undefined {
    return this.jobs.find((job) => job.subject === subject);
  }
}

export const workspace = new WorkspaceState();
