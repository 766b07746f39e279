<!-- @component A button that opens a short list of further actions. -->
<script lang="ts">
  import type { IconName } from './Icon.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    icon?: IconName;
    label: string;
    items: { label: string; run: () => unknown }[];
  }

  let { icon = 'more', label, items }: Props = $props();
  const id = $props.id();
</script>

<IconButton {icon} {label} popovertarget={id} />
<div {id} popover="auto" class="dropdown">
  {#each items as item (item.label)}
    <button type="button" popovertarget={id} popovertargetaction="hide" onclick={item.run}>{item.label}</button>
  {/each}
</div>

<style>
  div {
    min-width: 10rem;
    padding: 0.25rem;
  }

  button {
    display: flex;
    justify-content: start;
    width: 100%;
    border: 0;
    outline-offset: -2px;
  }
</style>
