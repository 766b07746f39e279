<!-- @component The commonest words that a run found before its iterations: names by their kind, then the others. -->
<script lang="ts">
  import type { DiscoveryReport } from '../../../main/contract/models.ts';
  import { whole } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { groups }: { groups: DiscoveryReport['groups'] } = $props();
</script>

<section class="card stack" aria-label={t.discovered}>
  <h2>{t.discovered}</h2>
  {#if groups.length === 0}
    <p class="note">{t.noneDiscovered}</p>
  {:else}
    <dl>
      {#each groups as { kind, total, words } (kind)}
        <dt>{t[kind]} <span class="note">{whole(total)}</span></dt>
        <dd class="chinese" lang="zh">
          {#each words as { word, count } (word)}<span>{word}<small class="note">{whole(count)}</small></span>{/each}
        </dd>
      {/each}
    </dl>
  {/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.625rem 1.5rem;
    align-items: baseline;
    margin: 0;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.125rem;
    margin: 0;
    font-size: 1.0625rem;
  }

  small {
    margin-inline-start: 0.25rem;
    font-size: 0.75rem;
  }
</style>
