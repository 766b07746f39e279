<!-- @component The user's categories, with their keys and counts. The number keys label the current line. -->
<script lang="ts">
  import type { Question } from '../../../../../main/contract/calls/counts.ts';
  import { keepsToLabel, type LabelSet } from '../../../../../main/contract/hits.ts';
  import { api, countMessages, edits, Failure, Menu, SavedDialog } from '../../../../shared/index.ts';
  import type { Lines } from '../lines.svelte.ts';
  import { selection } from '../selection.svelte.ts';
  import TallyCard from '../TallyCard.svelte';
  import LabelSetEditor from './LabelSetEditor.svelte';
  import { t } from './messages.ts';

  interface Props {
    asked: Question<'hitCount'>;
    lines: Lines;
    sets: LabelSet[];
    set: LabelSet | undefined;
  }

  let { asked, lines, sets, set }: Props = $props();
  let dialog: 'sets' | 'new' | undefined = $state();
  const onclose = (): void => (dialog = undefined);
  const current = $derived(lines.shown.at(lines.row));
  const joined = (words: { word: string }[]): string => words.map(({ word }) => word).join('');

  function onkeydown({ key, target, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    const isTyping = (target as Element).closest('dialog, select, textarea, input:not([type=checkbox])');
    if (!set || !/^\d$/.test(key) || isTyping || ctrlKey || metaKey || altKey || repeat) return;
    const category = key === '0' ? undefined : set.categories.at(Number(key) - 1);
    if (category || key === '0') lines.labelCurrent(set.id, category?.id);
  }
</script>

<svelte:window {onkeydown} />

{#if set}
  {const { id, categories } = $derived(set)}
  {const replaces = $derived(lines.ticked || keepsToLabel(selection.steps, id))}
  <div class="stack">
    <TallyCard
      title={t.labelCounts}
      {asked}
      facet={{ labelSetId: id }}
      related={{ title: t.labelledLines, question: { table: 'labelledLines', ...asked, labelSetId: id } }}
    >
      {#snippet choices()}
        <select aria-label={t.set} bind:value={() => id, (chosen) => (selection.labelSetId.value = chosen)}>
          {#each sets as each (each.id)}<option value={each.id}>{each.name}</option>{/each}
        </select>
        <button onclick={() => (dialog = 'sets')}>{countMessages.edit}</button>
        <Menu
          label={t.labelMany}
          items={[
            ...categories.map((category) => ({
              label: replaces ? t.labelChosen(lines.ticked?.length, category.name) : t.labelRest(category.name),
              run: () => lines.labelChosen(id, category.id),
            })),
            { label: t.unlabelChosen(lines.ticked?.length), run: () => lines.labelChosen(id) },
          ]}
        />
      {/snippet}
      {#snippet mark(name)}
        {const at = $derived(categories.findIndex((category) => category.name === name))}
        {const key = $derived(at < 9 ? at + 1 : '·')}
        {const title = $derived(name ? t.labelLine(name) : t.unlabelLine)}
        <button
          class="key"
          aria-label="{key}: {title}"
          {title}
          onclick={() => lines.labelCurrent(id, categories[at]?.id)}
        >
          {key}
        </button>
      {/snippet}
    </TallyCard>
    <Failure problem={lines.labelling.problem} />
    <p class="note">{t.keysHint}</p>
    {#if current}
      <p class="chinese" lang="zh">{joined(current.left)}<b>{joined(current.hit)}</b>{joined(current.right)}</p>
    {/if}
  </div>
{:else}
  <section class="card stack">
    <p class="note">{t.setsHint}</p>
    <div><button onclick={() => (dialog = 'new')}>{t.newSet}</button></div>
  </section>
{/if}

{#if dialog === 'new'}<LabelSetEditor set={undefined} {onclose} />{/if}
{#if dialog === 'sets'}
  <SavedDialog
    title={t.sets}
    hint={t.setsHint}
    addLabel={t.newSet}
    items={sets}
    describe={({ categories }) => categories.map(({ name, used }) => `${name} (${used})`).join(', ')}
    remove={(request) => edits.make(api.removeLabelSet(request))}
    {onclose}
  >
    {#snippet editor(set, onclose)}<LabelSetEditor {set} {onclose} />{/snippet}
  </SavedDialog>
{/if}

<style>
  .key {
    width: 1.5rem;
    min-height: 1.5rem;
    margin: 0.125rem 0.25rem 0.125rem 0;
    padding: 0;
    font-size: 0.75rem;
  }

  .stack:not(.card) > p {
    padding-inline: 0.5rem;
  }

  b {
    color: var(--accent);
  }
</style>
