<!-- @component Undo and redo, each named for what it would do. -->
<script lang="ts">
  import { IconButton } from '../components/index.ts';
  import { workspace } from '../state/index.ts';
  import { history } from './history.svelte.ts';
  import { nameOf, t } from './messages.ts';
</script>

{#each ['undo', 'redo'] as const as direction (direction)}
  {const act = $derived(workspace.history[direction])}
  <IconButton
    icon={direction}
    label={t[direction](act ? nameOf(act) : '')}
    disabled={!act}
    onclick={() => history.travel(direction)}
  />
{/each}
