<!-- @component Some sentences of each chosen domain type. -->
<script lang="ts">
  import type { DomainProfile } from '../../../../main/contract/models.ts';
  import { common, TaggedText } from '../../../shared/index.ts';
  import { isSubdomain } from '../domain-types.ts';
  import { t } from '../messages.ts';

  let { domains, chosen }: { domains: DomainProfile[]; chosen: string[] } = $props();
</script>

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
          <p class="note">{type === 'S' ? t.sourceSamples : isSubdomain(type) ? t.noRecord : t.taughtSamples}</p>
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
