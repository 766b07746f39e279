<!-- @component What each subdomain is made of: how many sentences, how strange their words are, and some of them. -->
<script lang="ts">
  import type { DomainProfile } from '../../../main/contract/models.ts';
  import { COLOURS, common, NEUTRAL, SeriesChart, TaggedText } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { domains, chosen }: { domains: DomainProfile[]; chosen: string[] } = $props();

  const adapted = $derived(domains.slice(1));
  const series = $derived(
    adapted.some(({ byUnknownWords }) => byUnknownWords.length > 0)
      ? ['0', '1', '2', '3+'].map((count, index) => ({
          name: t.unknown(count),
          colour: [NEUTRAL, 'var(--shade-1)', 'var(--shade-2)', COLOURS[0]][index],
          values: adapted.map(({ byUnknownWords }) => byUnknownWords[index]),
        }))
      : [{ name: common.sentences, colour: COLOURS[0], values: adapted.map(({ sentences }) => sentences) }],
  );
</script>

<SeriesChart
  shape="bars"
  title={t.sizes}
  hint={t.sizesHint}
  axis={common.domainType}
  categories={adapted.map(({ type }) => type)}
  {series}
/>

<section class="card stack">
  <div>
    <h2>{t.samples}</h2>
    <p class="note">{t.samplesHint}</p>
  </div>
  <div class="samples">
    {#each domains.filter(({ type }) => chosen.includes(type)) as { type, sentences, samples } (type)}
      <div>
        <h3>{type} <span class="note">{common.sentenceCount(sentences)}</span></h3>
        {#each samples as words, index (index)}
          <p class="sample"><TaggedText {words} /></p>
        {:else}
          <p class="note">{type === 'S' ? t.sourceSamples : t.noRecord}</p>
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  .samples {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1.75rem;
  }

  h3 {
    margin-bottom: 0.375rem;
  }

  h3 .note {
    margin-left: 0.375rem;
    font-weight: 400;
  }

  .sample {
    padding-block: 0.125rem 0.5rem;
    border-top: 1px solid var(--rule);
  }
</style>
