<!-- @component The book from end to end: where each subdomain's sentences lie, and where the model finds it hard. -->
<script lang="ts">
  import type { Choice } from '../../../../main/contract/calls/parts.ts';
  import { Answer, api, edits, Indexed, Query } from '../../../shared/index.ts';
  import { t } from '../messages.ts';
  import Difficulty from './Difficulty.svelte';
  import SubdomainMap from './SubdomainMap.svelte';

  let { choice, bookId, hasSubdomains }: { choice: Choice; bookId: number; hasSubdomains: boolean } = $props();
  const map = new Query(() =>
    hasSubdomains
      ? edits.following(Promise.all([api.subdomainMap({ model: choice.model, bookId }), api.chapters({ bookId })]))
      : undefined,
  );
</script>

{#if hasSubdomains}
  <Answer query={map}>
    {#snippet children([found, chapters])}
      {#if found.subdomains.length > 0}
        <SubdomainMap {...found} {chapters} />
      {:else}
        <p class="note">{t.noMap}</p>
      {/if}
    {/snippet}
  </Answer>
{:else}
  <p class="note">{t.noSubdomains}</p>
{/if}

<Indexed bookIds={[bookId]} {choice}><Difficulty {choice} {bookId} /></Indexed>
