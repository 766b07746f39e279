<!-- @component Every change that adaption made to a book, the commonest first, each with a button that reverts it. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Choice } from '../../../../main/contract/calls/parts.ts';
  import type { Changes } from '../../../../main/contract/domains.ts';
  import type { Difference, TaggedWord } from '../../../../main/contract/results.ts';
  import { asCsv } from '../../../shared/charts/files.ts';
  import { Action, api, common, Differences, edits, Failure, host, IconButton, Query } from '../../../shared/index.ts';
  import Likeness from '../Likeness.svelte';
  import { t } from '../messages.ts';

  let { changes, choice, base, bookId }: { changes: Changes; choice: Choice; base: string; bookId: number } = $props();

  const KINDS = ['allChanges', 'cutChanges', 'tagChanges'] as const;
  let kind: (typeof KINDS)[number] = $state('allChanges');
  let search = $state('');
  const action = new Action();
  /** The correction that reverted each change. It may have been undone or removed since. */
  const reverts = new SvelteMap<Difference, number>();
  const corrections = new Query(() => edits.following(api.corrections({ bookId })));

  const textOf = ({ readings }: Difference): string => readings[0].map(({ word }) => word).join('');
  const kindOf = ({ readings }: Difference): typeof kind =>
    readings.every(({ length }) => length === 1) ? 'tagChanges' : 'cutChanges';
  const names = $derived([base, `${choice.model} ${choice.domain === 'S' ? '' : choice.domain}`.trim()]);
  const all = $derived(changes.differences.map((change) => ({ ...change, readings: change.readings.toReversed() })));
  const shown = $derived(
    all.filter(
      (change) => (kind === 'allChanges' || kind === kindOf(change)) && textOf(change).includes(search.trim()),
    ),
  );

  async function revert(change: Difference): Promise<void> {
    const readings = change.readings.toReversed();
    reverts.set(change, await edits.make(api.revertChange({ ...choice, bookId, readings })));
  }

  function save(): Promise<unknown> {
    const spell = (words: TaggedWord[]): string => words.map(({ word, tag }) => word + (tag && `/${tag}`)).join(' ');
    const rows = shown.map(({ readings, count }) => [...readings.map(spell), count]);
    return host.save(`${t.changes}.csv`, asCsv([[...names, t.times], ...rows]));
  }
</script>

<section class="card stack">
  <div>
    <h2>{t.besideBase(base)}</h2>
    <p class="note">{t.changesHint}</p>
  </div>
  <Likeness {...changes} />
  {#if all.length === 0}
    <p>{t.noDifference}</p>
  {:else}
    <div class="spread">
      <div class="row">
        <input type="search" bind:value={search} placeholder={t.findChange} aria-label={t.findChange} />
        {#if changes.withTags}
          <select bind:value={kind} aria-label={t.changeKind}>
            {#each KINDS as each (each)}<option value={each}>{t[each]}</option>{/each}
          </select>
        {/if}
        <span class="note" role="status">{t.changeCount(shown.length)}</span>
      </div>
      <IconButton icon="save" label={common.saveData} onclick={() => action.run(save)} />
    </div>
    <Failure problem={action.problem} />
    {#key shown}
      <Differences {names} differences={shown} {bookId}>
        {#snippet actions(change)}
          {const made = $derived(corrections.answer?.find(({ id }) => id === reverts.get(change)))}
          {#if made}<span class="badge">{t.reverted}</span>{/if}
          <button
            aria-label={made ? t.undoRevertOf(textOf(change)) : t.revertOf(textOf(change))}
            onclick={() =>
              action.busy ||
              action.run(() => (made ? edits.make(api.removeCorrection({ id: made.id })) : revert(change)))}
          >
            {made ? t.undoRevert : t.revert}
          </button>
        {/snippet}
      </Differences>
    {/key}
  {/if}
</section>
