<!-- @component Hears Ctrl+Z on every screen, and says for a moment what was undone, redone, removed or changed in bulk. -->
<script lang="ts">
  import { say } from '../language.ts';
  import { workspace } from '../state/index.ts';
  import { history, isInTextField } from './history.svelte.ts';
  import { nameOf, t } from './messages.ts';

  const SHOWN_MS = 7000;
  let note: HTMLElement;
  let newest: number | undefined;
  /** What lies outside an open dialog can't be pressed. */
  let reachable = $state(true);

  const { direction, act, problem } = $derived(history.news ?? {});
  const back = $derived(direction === 'undo' ? 'redo' : 'undo');
  const text = $derived.by(() => {
    if (problem) return say(problem);
    if (act) return { undo: t.undid, redo: t.redid, do: t.did }[direction ?? 'do'](nameOf(act));
    return direction && (direction === 'undo' ? t.nothingToUndo : t.nothingToRedo);
  });

  $effect(() => {
    const { undo, redo } = workspace.history;
    if (undo && newest !== undefined && undo.id > newest) {
      history.news = /^(remove|clear)|Hits$/.test(undo.kind) ? { act: undo } : undefined;
    }
    newest = Math.max(newest ?? 0, undo?.id ?? 0, redo?.id ?? 0);
  });

  $effect(() => {
    if (!history.news) return;
    reachable = !document.querySelector('dialog[open]');
    // Shown anew each time, which puts it above any dialog.
    note.showPopover();
    const timer = setTimeout(() => (history.news = undefined), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      note?.hidePopover();
    };
  });

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[zy]$/.test(key) || isInTextField()) return;
    event.preventDefault();
    history.command(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }
</script>

<svelte:window {onkeydown} />

<div aria-live="polite">
  <div bind:this={note} popover="manual">
    <span class="clipped">{text}</span>
    {#if reachable && act && workspace.history[back]?.id === act.id}
      <button class="link" onclick={() => history.travel(back)}>{t[back]('')}</button>
    {/if}
  </div>
</div>

<style>
  [popover] {
    inset: auto 0 1rem;
    gap: 1.25rem;
    align-items: baseline;
    max-width: min(44rem, 90vw);
    margin: 0 auto;
    padding: 0.5rem 1rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    /* It may lie over a dialog's buttons. */
    pointer-events: none;
  }

  :popover-open {
    display: flex;
  }

  button {
    flex: none;
    pointer-events: auto;
  }
</style>
