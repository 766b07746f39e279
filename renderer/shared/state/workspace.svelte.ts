import type { Overview } from '../../../main/contract/api.ts';
import type { Job, Progress } from '../../../main/contract/jobs.ts';
import { Action } from './action.svelte.ts';
import { api } from './service.svelte.ts';

/** The books, models, runs and jobs, as the service last reported them. */
class WorkspaceState {
  #overview: Overview | undefined = $state();
  readonly loading = new Action();
  readonly loaded = $derived(this.#overview !== undefined);
  readonly books = $derived(this.#overview?.books ?? []);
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

  readonly reload = (): Promise<void> => this.loading.run(async () => (this.#overview = await api.overview()));

  readonly advance = (id: number, progress: Progress): void => {
    const job = this.jobs.find((each) => each.id === id);
    if (job) job.progress = progress;
  };

  jobAbout(subject: string): Job | undefined {
    return this.jobs.find((job) => job.subject === subject);
  }
}

export const workspace = new WorkspaceState();
