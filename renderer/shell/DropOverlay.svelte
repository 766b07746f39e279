<!-- @component Makes the whole window a target for files. -->
<script lang="ts">
  import { drops, Icon } from '../shared/index.ts';

  let invitation: string | undefined = $state();

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    invitation = drops.target.invitation();
  }

  function ondragleave(event: DragEvent): void {
    if (!event.relatedTarget) invitation = undefined;
  }

  function ondrop(event: DragEvent): void {
    invitation = undefined;
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    void drops.drop(event.dataTransfer);
  }
</script>

<svelte:window {ondragover} {ondragleave} {ondrop} />

{#if invitation}
  <div popover="manual" {@attach (overlay) => overlay.showPopover()}><Icon name="drop" size={48} />{invitation}</div>
{/if}

<style>
  div {
    inset: 0.75rem;
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    width: auto;
    height: auto;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-wash) 94%, transparent);
    color: var(--accent);
    font: 600 1.5rem var(--face-title);
    pointer-events: none;
  }
</style>
