<!-- @component A finished export's warnings and buttons. -->
<script lang="ts">
  import Delivery from '../jobs/Delivery.svelte';
  import { say } from '../language.ts';
  import { api, Query } from '../state/index.ts';
  import { ownExports } from './output.svelte.ts';

  let { id }: { id: number } = $props();
  const warnings = new Query(() => api.exportWarnings({ id }));
</script>

{#each warnings.answer ?? [] as wording (wording.en)}
  <p role="alert">{say(wording)}</p>
{/each}
<Delivery {id} now={ownExports.has(id)} />

<style>
  p {
    color: var(--changed);
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
