<!-- @component A table's card: its title, the menu that exports all of it, and the answer on show. -->
<script lang="ts" generics="Table">
  import type { Snippet } from 'svelte';
  import type { TableQuestion } from '../../../../main/contract/calls/counts.ts';
  import { freeName } from '../../../../main/contract/names.ts';
  import { Action, Answer, api, common, Failure, host, Menu, type Query } from '../../../shared/index.ts';
  import { study } from './study.svelte.ts';

  interface Props {
    title: string;
    question: TableQuestion;
    query: Query<Table>;
    /** Further ways to save it, by the files' extensions. */
    pictures?: Record<string, () => Blob | Promise<Blob>>;
    /** Another table that is saved from the same menu. */
    related?: { title: string; question: TableQuestion };
    /** Shown in the place of the title. */
    heading?: Snippet;
    controls?: Snippet;
    children: Snippet<[Table]>;
  }

  let { title, question, query, pictures = {}, related, heading, controls, children }: Props = $props();
  const saving = new Action();
  const TABLE_FORMATS = ['csv', 'xlsx'] as const;
  const nameFor = (what: string, extension: string): string =>
    `${freeName(study.nameOf(question.text), [])} ${what}.${extension}`;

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
    <span class="note" role="status">{saving.busy ? common.working : ''}</span>
    {@render controls?.()}
    {#if query.answer}<Menu icon="save" label={common.saveFigure(title)} {items} />{/if}
  </div>
  <Failure problem={saving.problem} />
  <div class="answer stack"><Answer {query} {children} /></div>
</section>

<style>
  section {
    gap: 0.25rem;
    padding: 0.375rem 1rem;
  }

  .spread {
    min-height: 2.125rem;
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
