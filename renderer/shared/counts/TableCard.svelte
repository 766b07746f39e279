<!-- @component A table's card: its title, the menu that exports all of it, and the answer on show. -->
<script lang="ts" generics="Table">
  import type { Snippet } from 'svelte';
  import type { TableQuestion } from '../../../main/contract/calls/counts.ts';
  import type { Paged } from '../../../main/contract/counts.ts';
  import { freeName } from '../../../main/contract/names.ts';
  import { Answer, Failure, Menu, Pager } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { common } from '../language.ts';
  import { Action, api, type Query } from '../state/index.ts';
  import type { Pages } from './pages.svelte.ts';
  import { study } from './study.svelte.ts';

  /** Given the `pages` of a `Paged` table, it ends in their pager. */
  type Source = { query: Query<Table>; pages?: undefined } | { query?: undefined; pages: Paging };
  type Paging = Pick<Pages<unknown, Table>, 'query' | 'size' | 'offset'>;

  interface Props {
    title: string;
    question: TableQuestion;
    /** Further ways to save it, by the files' extensions. */
    pictures?: Record<string, () => Blob | Promise<Blob>>;
    /** Another table that is saved from the same menu. */
    related?: { title: string; question: TableQuestion };
    /** Shown in the place of the title. */
    heading?: Snippet;
    controls?: Snippet;
    children: Snippet<[Table]>;
  }

  let { title, question, pictures = {}, related, heading, controls, children, ...source }: Props & Source = $props();
  const { pages } = $derived(source);
  const query: Query<Table> = $derived(source.pages ? source.pages.query : source.query);
  const saving = new Action();
  const TABLE_FORMATS = ['csv', 'xlsx'] as const;
  const text = $derived('texts' in question ? question.texts[0] : question.text);
  const nameFor = (what: string, extension: string): string =>
    `${freeName(study.titleOf(text), [])} ${what}.${extension}`;

  async function save(table: { title: string; question: TableQuestion }, format: 'csv' | 'xlsx'): Promise<void> {
    const destination = await host.chooseDestination({ kind: 'file', name: nameFor(table.title, format) });
    if (!destination) return;
    await api.exportTable({ question: table.question, format, destination: destination.handle });
    await host.deliver(destination);
  }

  const item = (
    format: string,
    work: () => Promise<unknown>,
    what?: string,
  ): { label: string; run: () => unknown } => ({
    label: (what ? `${what} · ` : '') + common.saveAs(format.toUpperCase()),
    run: () => saving.run(work),
  });
  const items = $derived([
    ...TABLE_FORMATS.map((format) => item(format, () => save({ title, question }, format))),
    ...Object.entries(pictures).map(([format, draw]) =>
      item(format, async () => host.save(nameFor(title, format), await draw())),
    ),
    ...(related ? TABLE_FORMATS.map((format) => item(format, () => save(related, format), related.title)) : []),
  ]);
</script>

<section class="card stack" aria-label={title} aria-busy={query.busy}>
  <div class="spread">
    {#if heading}{@render heading()}{:else}<h2>{title}</h2>{/if}
    {#if query.busy && query.answer}<span class="note slow" aria-hidden="true">{common.working}</span>{/if}
    <span class="note" role="status">{saving.busy ? common.working : ''}</span>
    {@render controls?.()}
    {#if query.answer}<Menu icon="save" label={common.saveFigure(title)} {items} />{/if}
  </div>
  <Failure problem={saving.problem} />
  <div class="answer stack">
    <Answer {query} {children} />
    {#if pages && query.answer}
      <Pager bind:offset={pages.offset} size={pages.size} total={(query.answer as Paged<Table>).total} />
    {/if}
  </div>
</section>

<style>
  section {
    gap: 0.25rem;
    padding: 0.375rem 1rem;
  }

  .spread {
    min-height: 2.125rem;
  }

  /* A quick answer comes before this shows. */
  .slow {
    animation: appear 0.2s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  [aria-busy='true'] .answer {
    opacity: 0.45;
    transition: opacity 0.2s 0.15s;
  }

  .answer :global(tbody :is(th, td)) {
    padding-block: 0;
  }

  .answer :global(tbody .chinese) {
    line-height: 1.5rem;
  }

  .answer :global(thead th) {
    padding-block: 0.25rem;
  }
</style>
