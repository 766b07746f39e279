<!-- @component What a finished run learned: its commonest new words, each in a sentence before and after. -->
<script lang="ts">
  import { Answer, api, Pager, Query, TaggedText, whole } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { runId }: { runId: number } = $props();
  const query = new Query(() => api.gains({ runId }));
  let offset = $state(0);
  const PAGE = 5;
</script>

<section class="card stack">
  <h2>{t.gains}</h2>
  <Answer {query}>
    {#snippet children(gains)}
      {#if gains.length === 0}
        <p class="note">{t.noGains}</p>
      {:else}
        <table aria-label={t.gains}>
          <thead>
            <tr>
              <th scope="col">{t.learnedWord}</th>
              <th scope="col" class="number">{t.times}</th>
              <th scope="col">{t.before}</th>
              <th scope="col">{t.after}</th>
            </tr>
          </thead>
          <tbody>
            {#each gains.slice(offset, offset + PAGE) as { word, count, before, after } (word)}
              <tr>
                <th scope="row" class="chinese" lang="zh">{word}</th>
                <td class="number">{whole(count)}</td>
                <td class="sentence"><TaggedText words={before} /></td>
                <td class="sentence"><TaggedText words={after} /></td>
              </tr>
            {/each}
          </tbody>
        </table>
        <Pager bind:offset size={PAGE} total={gains.length} />
      {/if}
    {/snippet}
  </Answer>
</section>

<style>
  tbody :is(th, td) {
    padding-block: 0.125rem 0.5rem;
    vertical-align: baseline;
  }

  tbody th {
    color: inherit;
    font-size: 1.0625rem;
    white-space: nowrap;
  }

  .number {
    padding-inline-end: 1.5rem;
  }

  .sentence {
    width: 42%;
  }
</style>
