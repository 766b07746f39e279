<!-- @component Stands in for a select whose options are too many to scroll through. -->
<script lang="ts" generics="Option extends { name: string; isChosen: boolean; note?: string }">
  import Icon from './Icon.svelte';
  import LongList from './LongList.svelte';

  interface Props {
    label: string;
    options: Option[];
    placeholder?: string;
    onpick: (option: Option) => void;
  }

  let { label, options, placeholder, onpick }: Props = $props();
  const id = $props.id();
  const chosen = $derived(options.findIndex(({ isChosen }) => isChosen));
  let popover: HTMLElement;
  let isOpen = $state(false);

  function pick(option: Option): void {
    popover.hidePopover();
    onpick(option);
  }
</script>

<label class="field">
  <span id="{id}-label">{label}</span>
  <button type="button" aria-labelledby="{id}-label {id}-name" popovertarget={id}>
    <span id="{id}-name" class="clipped">{options[chosen]?.name ?? placeholder}</span><Icon name="next" size={14} />
  </button>
</label>
<div
  {id}
  bind:this={popover}
  popover="auto"
  class="dropdown"
  onbeforetoggle={({ newState }) => (isOpen = newState === 'open')}
  ontoggle={() => popover.querySelector('input')?.focus()}
>
  {#if isOpen}
    <LongList items={options} first={Math.max(chosen, 0)} onpick={pick}>
      {#snippet children(shown)}
        <ul>
          {#each shown as option (option)}
            <li>
              <button type="button" aria-current={option.isChosen} onclick={() => pick(option)}>
                <span class="clipped">{option.name}</span>
                {#if option.note}<span class="note">{option.note}</span>{/if}
              </button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </LongList>
  {/if}
</div>

<style>
  label {
    width: 14rem;
    max-width: 100%;
  }

  button {
    justify-content: space-between;
    width: 100%;
    padding-inline: 0.625rem;
  }

  label :global(svg) {
    rotate: 90deg;
  }

  div:popover-open {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
    width: 20rem;
    padding: 0.5rem;
    --side: span-right;
  }

  li button {
    border: 0;
    outline-offset: -2px;
  }

  [aria-current='true'] {
    color: var(--accent);
    font-weight: 600;
  }
</style>
