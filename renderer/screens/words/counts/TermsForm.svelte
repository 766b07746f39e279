<!-- @component A field for a search or a list of words. What is typed counts once it is submitted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './messages.ts';
  import OtherScript from './OtherScript.svelte';
  import SyntaxHelp from './SyntaxHelp.svelte';

  interface Props {
    label: string;
    placeholder: string;
    action: string;
    value: string;
    multiline?: boolean;
    /** Fields that go before it. */
    children?: Snippet;
  }

  let { label, placeholder, action, value = $bindable(), multiline = false, children }: Props = $props();
  let draft = $derived(value);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    value = draft.trim();
  }
</script>

<div class="terms">
  <form {onsubmit}>
    {@render children?.()}
    <label class="field typed">
      <span>{label}</span>
      {#if multiline}
        <textarea rows="2" {placeholder} bind:value={draft}></textarea>
      {:else}
        <input {placeholder} bind:value={draft} />
      {/if}
    </label>
    <button class={{ primary: draft.trim() !== value }}>{action}</button>
  </form>
  {#if value}<OtherScript list={value} />{/if}
  <details>
    <summary class="note">{t.whatToType}</summary>
    <SyntaxHelp />
  </details>
</div>

<style>
  .terms {
    display: grid;
    gap: 0.5rem;
  }

  form {
    display: flex;
    gap: 0.75rem;
    align-items: end;
  }

  .typed {
    flex: 1 0 10rem;
  }

  textarea {
    resize: vertical;
  }
</style>
