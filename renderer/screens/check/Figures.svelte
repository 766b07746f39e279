<!-- @component The model's score on the checked sentences, and how many more a narrower interval needs. -->
<script lang="ts">
  import {
    type Estimate,
    LEAST_SENTENCES,
    moreSentencesFor,
    type ShownSample,
  } from '../../../main/contract/checking.ts';
  import { Answer, api, edits, Query, view } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { sample, onextend }: { sample: ShownSample; onextend: (size: number) => void } = $props();
  let tag = $state('');
  let margin = $state(1);
  const id = $derived(sample.id);
  const figures = new Query(() => edits.following(api.sampleFigures({ id, tag, ...view.choice })));

  const FIGURES = ['precision', 'recall', 'f1'] as const;
  const MARGINS = [0.5, 1, 1.5, 2, 3, 5, 10];
  const waiting = $derived(sample.sentences.filter(({ checked }) => !checked).length);
</script>

{#snippet cells(estimate: Estimate, sentences: number)}
  {#each FIGURES as figure (figure)}
    <td class={['number', figure]}>
      {estimate[figure].toFixed(1)}
      <span class="note">{estimate.intervals[figure].map((end) => end.toFixed(1)).join('–')}</span>
    </td>
  {/each}
  {const left = $derived(waiting + sample.population - sample.sentences.length)}
  {const more = $derived(moreSentencesFor(margin, estimate, sentences))}
  <td class="number">
    {#if more === 0}{t.reached}
    {:else if more > left}{t.outOfReach}
    {:else if more <= waiting || sample.received}{t.more(more)}
    {:else}<button class="link" title={t.extend} onclick={() => onextend(more - waiting)}>{t.more(more)}</button>{/if}
  </td>
{/snippet}

<section class="card stack">
  <h2>{t.accuracy(`${view.modelName} · ${view.domain}`)}</h2>
  <Answer query={figures}>
    {#snippet children({ sentences, words, learned, outOfOrder, cws, pos, tags, ofTag, agreement, madeFrom })}
      {#if cws}
        <table aria-label={t.figures}>
          <thead>
            <tr>
              <td></td>
              {#each FIGURES as figure (figure)}<th scope="col" class="number">{t[figure]}</th>{/each}
              <th scope="col" class="number">
                <label>
                  {t.forMargin}
                  <select bind:value={margin}>
                    {#each MARGINS as each (each)}<option value={each}>±{each}</option>{/each}
                  </select>
                </label>
              </th>
            </tr>
          </thead>
          <tbody>
            <tr><th scope="row">{t.cws}</th>{@render cells(cws, sentences)}</tr>
            {#if pos}
              <tr><th scope="row">{t.pos}</th>{@render cells(pos, sentences)}</tr>
              <tr>
                <th scope="row">
                  <select aria-label={t.oneTag} bind:value={tag}>
                    <option value="">{t.oneTag}</option>
                    {#each tags as each (each.tag)}<option value={each.tag}>
                        {t.tagCount(each.tag, each.count)}
                      </option>{/each}
                  </select>
                </th>
                {#if ofTag}{@render cells(ofTag, sentences)}{:else}<td colspan="4"></td>{/if}
              </tr>
            {/if}
          </tbody>
        </table>
        <p class="note">
          {t.basis(sentences, words)}
          {t.favours(madeFrom.map(({ name }) => name))}
          {pos ? '' : t.noTagScores}
        </p>
      {:else}
        <p class="note">{t.tooFew(LEAST_SENTENCES - sentences)}</p>
      {/if}
      {#if learned > 0}<p class="note">{t.learned(learned)}</p>{/if}
      {#if outOfOrder > 0}<p class="note">{t.outOfOrder(outOfOrder)}</p>{/if}
      {#if agreement}<p>{t.agreement(agreement)}</p>{/if}
    {/snippet}
  </Answer>
</section>

<style>
  thead th {
    vertical-align: baseline;
  }

  select {
    min-height: 1.75rem;
    padding-block: 0;
  }

  td .note {
    display: inline-block;
    margin-inline-start: 0.25rem;
    font-weight: 400;
  }

  .f1 {
    font-weight: 600;
  }
</style>
