<!-- @component A modal dialog, open while it is mounted. With `submit` it is a form that closes once that succeeds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../language.ts';
  import { Action } from '../state/index.ts';
  import Failure from './Failure.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    /** If `run` answers false, the user thought better of it, and the dialog stays. */
    submit?: { label: string; disabled?: boolean; run: () => Promise<unknown> };
    /** The label of the button that closes it. */
    dismiss?: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, wide = false, submit, dismiss, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  const id = $props.id();
  const action = new Action();

  $effect(() => dialog.showModal());

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!submit) return;
    const { run } = submit;
    await action.run(async () => (await run()) === false || dialog?.close());
  }

  /** To cancel stops a long change, which then leaves nothing. */
  function closed(): void {
    if (action.busy) action.asker.abandon();
    onclose();
  }
</script>

<dialog bind:this={dialog} class={{ wide }} aria-labelledby={id} onclose={closed}>
  <form {onsubmit}>
    <h2 {id} class="clipped">{title}</h2>
    <div class="body stack" tabindex="-1">{@render children()}</div>
    <footer class="stack">
      <Failure problem={action.problem} />
      {#if action.asker.fraction !== undefined}<progress value={action.asker.fraction} aria-label={common.working}
        ></progress>{/if}
      <div class="row">
        <button type="button" onclick={() => dialog.close()}>
          {dismiss ?? (submit ? common.cancel : common.done)}
        </button>
        {#if submit}
          <button class="primary" disabled={submit.disabled || action.busy}>
            {action.busy ? common.working : submit.label}
          </button>
        {/if}
      </div>
    </footer>
  </form>
</dialog>

<style>
  dialog {
    width: 34rem;
    max-height: none;
    padding: 0;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--paper);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog::backdrop {
    background: #14120e66;
  }

  .wide {
    width: 50rem;
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: 88vh;
  }

  h2 {
    flex: none;
    padding: 1.25rem 1.5rem 0.5rem;
    font: 600 1.1875rem/1.5 var(--face-title);
  }

  .body {
    gap: 1.125rem;
    padding: 0.5rem 1.5rem 1.5rem;
    overflow-y: auto;
    outline: none;
  }

  footer {
    padding: 0.875rem 1.5rem;
    border-top: 1px solid var(--rule);
  }

  footer .row {
    justify-content: end;
  }
</style>
