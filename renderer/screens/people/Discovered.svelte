<!-- @component Offers to find a book's names before its children list them, unless the model has read the book. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Book } from '../../../main/contract/books.ts';
  import { subjects } from '../../../main/contract/jobs.ts';
  import { freeName } from '../../../main/contract/names.ts';
  import { Action, api, Empty, Failure, JobStatus, view, workspace } from '../../shared/index.ts';
  import { newestFor } from '../../shared/state/model-choice.ts';
  import { t } from './messages.ts';
  import { people } from './people.svelte.ts';

  let { book, children }: { book: Book; children: Snippet } = $props();
  const starting = new Action();
  const own = $derived(newestFor(workspace.models, book.id));
  const run = $derived(
    workspace.runs.find(({ finishedAt, books }) => !finishedAt && books.some(({ id }) => id === book.id)),
  );
  const job = $derived(run && workspace.jobAbout(subjects.run(run.id)));

  function discover(): Promise<void> {
    return starting.run(async () => {
      const taken = [...workspace.models, ...workspace.runs].map((each) => each.name);
      const name = freeName(book.name, taken);
      const wanted = view.model.base ?? view.modelName;
      const base = (workspace.models.find((model) => model.name === wanted) ?? workspace.models[0]).name;
      await api.startAdaption({ name, base, bookIds: [book.id], settings: { iterations: 0 } });
      people.awaited = { name, bookId: book.id };
    });
  }

  function use(name: string): Promise<void> {
    view.showModel(name, 'people');
    return starting.run(() => api.startIndexing({ ...view.choice, bookIds: [book.id] }));
  }

  $effect(() => {
    if (!own || people.awaited?.bookId !== book.id || people.awaited.name !== own.name) return;
    people.awaited = undefined;
    void use(own.name);
  });
</script>

<Failure problem={starting.problem} />
{#if view.model.bookIds.includes(book.id)}
  {@render children()}
{:else if job && !own}
  <section class="card stack">
    <h2>{t.discovering}</h2>
    <JobStatus {job} />
  </section>
{:else if own || people.asTheyAre[book.id]}
  <p class="note">
    {t.notAdapted}
    <button class="link" disabled={starting.busy} onclick={() => (own ? use(own.name) : discover())}>
      {own ? t.useModel(own.name) : t.discover}
    </button>
  </p>
  {@render children()}
{:else}
  <Empty icon="people" title={t.discoverTitle} hint={t.discoverHint}>
    <button class="primary" disabled={starting.busy} onclick={discover}>{t.discover}</button>
    <button onclick={() => (people.asTheyAre[book.id] = true)}>{t.skipDiscovery}</button>
  </Empty>
{/if}
