<!-- @component Beside the text: undo and redo, the list of a book's corrections, and the way to the review queue. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { spell } from '../../../shared/cutting/draft.ts';
  import {
    Action,
    api,
    common,
    Dialog,
    edits,
    Failure,
    HistoryButtons,
    IconButton,
    Pager,
    Query,
    takeSentDoubts,
  } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import ReviewDialog from './ReviewDialog.svelte';

  let { bookId }: { bookId: number } = $props();

  const PAGE = 10;
  let sent = $state.raw(takeSentDoubts());
  let dialog: 'list' | 'review' | undefined = $state(untrack(() => sent) && 'review');
  let offset = $state(0);
  const action = new Action();
  const corrections = new Query(() => edits.following(api.corrections({ bookId })));
  /** The newest first. */
  const made = $derived(corrections.answer?.toReversed() ?? []);

  const onclose = (): void => (dialog = sent = undefined);
</script>

<div class="corrections">
  <div class="spread">
    <div>
      {#if made.length > 0}
        <button class="link" onclick={() => (dialog = 'list')}>{t.correctionCount(made.length)}</button>
      {:else}
        <span class="note">{t.invitation}</span>
      {/if}
    </div>
    <div class="history"><HistoryButtons /></div>
  </div>
  <button onclick={() => (dialog = 'review')}><span class="clipped">{t.review}</span></button>
</div>

{#if dialog === 'review'}
  <ReviewDialog {bookId} {sent} {onclose} />
{:else if dialog === 'list'}
  <Dialog title={t.correctionCount(made.length)} {onclose}>
    <Failure problem={action.problem} />
    <ul>
      {#each made.slice(offset, offset + PAGE) as correction (correction.id)}
        <li class="spread">
          <span class="chinese" lang="zh">{spell(correction)}</span>
          <span class="note">{t.sites(correction.sites)}</span>
          <IconButton
            icon="remove"
            label={common.removeNamed(spell(correction))}
            onclick={() => action.run(() => edits.make(api.removeCorrection({ id: correction.id })))}
          />
        </li>
      {/each}
    </ul>
    <Pager bind:offset size={PAGE} total={made.length} />
  </Dialog>
{/if}

<style>
  .corrections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    padding: 0.5rem 1.25rem 0.875rem;
    border-top: 1px solid var(--rule);
    font-size: 0.8125rem;
  }

  .corrections .spread {
    flex-wrap: wrap;
    gap: 0;
  }

  .history {
    display: flex;
  }

  .spread > :has(button):first-child {
    min-width: max-content;
  }
</style>
