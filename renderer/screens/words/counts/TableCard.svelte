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
    /** Shown in the place of the title. */
    heading?: Snippet;
    controls?: Snippet;
    children: Snippet<[Table]>;
  }

  let { title, question, query, pictures = {}, heading, controls, children }: Props = $props();
  const saving = new Action();
  const nameFor = (extension: string): string => `${freeName(study.nameOf(question.text), [])} ${title}.${extension}`;

  async function save(format: string): Promise<void> {
    if (format !== 'csv' && format !== 'xlsx') return host.save(nameFor(format), await pictures[format]());
    const destination = await host.chooseDestination({ kind: 'file', name: nameFor(format) });
    if (!destination) return;
    await api.exportTable({ question, format, destination: destination.handle });
    await host.deliver(destination);
  }

  const items = $derived(
    ['csv', 'xlsx', ...Object.keys(pictures)].map((format) => ({
      label: common.saveAs(format.toUpperCase()),
      run: () => saving.run(() => save(format)),
    })),
  );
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
