<!-- @component The files that the user has given, each with a button that takes it back. -->
<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { common } from '../language.ts';
  import IconButton from './IconButton.svelte';

  let { sources = $bindable() }: { sources: SourceHandle[] } = $props();
</script>

<ul class="row">
  {#each sources as { handle, name, kind }, index (handle)}
    <li>
      <span class="clipped">{name}{kind === 'folder' ? '/' : ''}</span>
      <IconButton
        icon="close"
        label={common.removeNamed(name)}
        onclick={() => (sources = sources.toSpliced(index, 1))}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    max-height: 9rem;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    max-width: 22rem;
    padding-left: 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
