<!-- @component Beside the text: undo and redo, the list of a book's corrections, and the way to the review queue. -->
<script lang="ts">
  import { Action, api, common, Dialog, edits, Failure, IconButton, Pager, Query } from '../../../shared/index.ts';
  import { spell } from './draft.ts';
  import { t } from './messages.ts';
  import ReviewDialog from './ReviewDialog.svelte';

  let { bookId }: { bookId: number } = $props();

  const PAGE = 10;
  let dialog: 'list' | 'review' | undefined = $state();
  let offset = $state(0);
  const action = new Action();
  const corrections = new Query(() => edits.following(api.corrections({ bookId })));
  /** The newest first. */
  const made = $derived(corrections.answer?.filter(({ undone }) => !undone).reverse() ?? []);
  const undone = $derived(corrections.answer?.find((correction) => correction.undone));

  const onclose = (): void => (dialog = undefined);
  const change = (method: 'undoCorrection' | 'redoCorrection'): Promise<void> =>
    action.run(() => edits.make(api[method]({ bookId })));

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(key) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    void change(key === 'y' || event.shiftKey ? 'redoCorrection' : 'undoCorrection');
  }
</script>

<svelte:window {onkeydown} />

<div class="corrections">
  <div class="spread">
    <div>
      {#if made.length > 0}
        <button class="link" onclick={() => (dialog = 'list')}>{t.correctionCount(made.length)}</button>
      {:else}
        <span class="note">{t.invitation}</span>
      {/if}
    </div>
    <IconButton
      icon="undo"
      label={t.undo(made[0] ? spell(made[0]) : '')}
      disabled={made.length === 0}
      onclick={() => change('undoCorrection')}
    />
    <IconButton
      icon="redo"
      label={t.redo(undone ? spell(undone) : '')}
      disabled={!undone}
      onclick={() => change('redoCorrection')}
    />
  </div>
  <button onclick={() => (dialog = 'review')}><span class="clipped">{t.review}</span></button>
  {#if !dialog}<Failure problem={action.problem} />{/if}
</div>

{#if dialog === 'review'}
  <ReviewDialog {bookId} {onclose} />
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
    gap: 0;
  }
</style>
