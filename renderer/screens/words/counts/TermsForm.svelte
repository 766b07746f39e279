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
    /** Offered under the field. */
    suggestions?: string[];
    /** Fields that go before it. */
    children?: Snippet;
  }

  let { label, placeholder, action, value = $bindable(), multiline = false, suggestions, children }: Props = $props();
  let draft = $derived(value);
  const id = $props.id();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    value = draft.trim();
  }
</script>

<div class="terms beside-pickers">
  <form {onsubmit}>
    {@render children?.()}
    <label class="field typed">
      <span>{label}</span>
      {#if multiline}
        <textarea rows="1" {placeholder} bind:value={draft}></textarea>
      {:else}
        <input {placeholder} list={suggestions && `${id}-suggestions`} bind:value={draft} />
      {/if}
    </label>
    <button class={{ primary: draft.trim() !== value }}>{action}</button>
    <button type="button" class="quiet" popovertarget={id} aria-label={t.whatToType} title={t.whatToType}>?</button>
  </form>
  {#if suggestions}<datalist id="{id}-suggestions">
      {#each suggestions as each (each)}<option value={each}></option>{/each}
    </datalist>{/if}
  <div {id} class="card" popover="auto"><SyntaxHelp /></div>
  {#if value}<OtherScript list={value} />{/if}
</div>

<style>
  .terms {
    display: grid;
    gap: 0.5rem;
  }

  form {
    display: flex;
    gap: 0.5rem;
    align-items: end;
  }

  .typed {
    flex: 1 0 10rem;
  }

  textarea {
    max-height: 6rem;
    resize: none;
    field-sizing: content;
    contain: inline-size;
  }

  [popover] {
    inset: 7rem 1.25rem auto auto;
    max-width: min(46rem, 90vw);
    max-height: calc(100vh - 8rem);
    box-shadow: var(--shadow);
    color: inherit;
  }
</style>
