<!-- @component How many hits have each value of a facet. Pressing a row keeps to its lines. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Question, TableQuestion } from '../../../../main/contract/calls/counts.ts';
  import type { Facet } from '../../../../main/contract/calls/selection.ts';
  import { api, edits, meaningOf, Pages, say, TableCard, whole } from '../../../shared/index.ts';
  import Choices from './Choices.svelte';
  import { t } from './messages.ts';
  import { selection } from './selection.svelte.ts';

  interface Props {
    title: string;
    asked: Question<'hitCount'>;
    facet: Facet;
    related?: { title: string; question: TableQuestion };
    choices: Snippet;
    /** Goes before a row's name. */
    mark?: Snippet<[value: string]>;
  }

  let { title, asked, facet, related, choices, mark }: Props = $props();
  const { steps, chosen } = $derived(selection.tallied(facet));
  const question = $derived({ ...asked, steps, facet });
  const pages = new Pages(
    () => question,
    (request) => edits.following(api.tally(request)),
    20,
  );
  const ofTags = $derived('unit' in facet && facet.unit === 'tag');
  const inPercent = (share: number): string => (100 * share).toFixed(1);
</script>

<TableCard {title} question={{ table: 'tally', ...question }} {related} {pages}>
  {#snippet heading()}<Choices children={choices} />{/snippet}
  {#snippet children({ hits, rows })}
    {const hasIntervals = $derived(rows.some(({ interval }) => interval))}
    <table>
      <thead>
        <tr>
          <th scope="col">{t.hitCount(hits)}</th>
          <th scope="col" class="number">{t.times}</th>
          <th scope="col" class="number">%</th>
          {#if hasIntervals}<th scope="col" class="number" title={t.intervalHint}>{t.interval}</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each rows as { value, written, count, interval } (value)}
          {const meaning = $derived(ofTags && meaningOf(value))}
          <tr class={{ chosen: value === chosen }}>
            <th scope="row">
              {@render mark?.(value)}
              <button
                class={['link', { chinese: value && 'slot' in facet && !ofTags }]}
                aria-pressed={value === chosen}
                title={t.showThese}
                onclick={() => selection.chooseRow(facet, value)}
              >
                {written || ('slot' in facet ? t.noWord : t.unlabelled)}
              </button>
              {#if meaning}<span class="note">{say(meaning)}</span>{/if}
            </th>
            <td class="number">{whole(count)}</td>
            <td class="number">{inPercent(hits && count / hits)}</td>
            {#if interval}<td class="number note">{interval.map(inPercent).join('–')}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</TableCard>

<style>
  th,
  td {
    padding-inline: 0.25rem;
  }

  .number {
    white-space: nowrap;
  }

  button {
    white-space: normal;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .chosen {
    background: var(--accent-wash);
  }
</style>
