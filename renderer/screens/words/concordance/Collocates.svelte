<script lang="ts" module>
  const SIDES = ['both', 'left', 'right'] as const;
  const choice = $state({ reach: 5, side: 'both' as (typeof SIDES)[number], tag: '' });
</script>

<script lang="ts">
  import type { Question } from '../../../../main/contract/calls/counts.ts';
  import { api, decimal, edits, meaningOf, Pages, say, TableCard, view, whole } from '../../../shared/index.ts';
  import ItemName from '../counts/ItemName.svelte';
  import Choices from './Choices.svelte';
  import { t } from './messages.ts';

  let { asked }: { asked: Question<'selectedHits'> } = $props();
  const tags = $derived(view.tagSet.tags.filter(Boolean).sort());
  /** Such as `n*`, where several tags begin so. */
  const families = $derived(tags.filter((each) => tags.some((other) => other !== each && other.startsWith(each))));
  const tag = $derived(tags.includes(choice.tag.replace(/\*$/, '')) ? choice.tag : '');
  const question = $derived({ ...asked, reach: choice.reach, side: choice.side, only: tag && `/${tag}` });
  const pages = new Pages(
    () => question,
    (request) => edits.following(api.collocates(request)),
    20,
  );
</script>

<TableCard title={t.collocates} question={{ table: 'collocates', ...question }} {pages}>
  {#snippet heading()}
    <Choices>
      <select aria-label={t.reach} bind:value={choice.reach}>
        {#each [1, 2, 3, 4, 5, 10] as words (words)}<option value={words}>{t.within(words)}</option>{/each}
      </select>
      <select aria-label={t.side} bind:value={choice.side}>
        {#each SIDES as side (side)}<option value={side}>{t[`${side}Side`]}</option>{/each}
      </select>
      <select aria-label={t.collocateTag} bind:value={() => tag, (chosen) => (choice.tag = chosen)}>
        <option value="">{t.anyTag}</option>
        {#each tags as each (each)}
          {const meaning = $derived(meaningOf(each))}
          <option value={each}>{each}{meaning ? ` · ${say(meaning)}` : ''}</option>
          {#if families.includes(each)}<option value="{each}*">{t.tagFamily(each)}</option>{/if}
        {/each}
      </select>
    </Choices>
  {/snippet}
  {#snippet children({ rows, total })}
    <p class="note">{total > 0 ? t.collocatesHint : t.noCollocates}</p>
    <table hidden={total === 0}>
      <thead>
        <tr>
          <th scope="col">{t.word}</th>
          {#each [t.together, t.inAll, 'logDice'] as name (name)}<th scope="col" class="number">{name}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as item, index (index)}
          <tr>
            <ItemName {item} />
            <td class="number">{whole(item.together)}</td>
            <td class="number">{whole(item.count)}</td>
            <td class="number">{decimal(item.logDice)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/snippet}
</TableCard>

<style>
  .number {
    padding-inline: 0.25rem 0;
    white-space: nowrap;
  }
</style>
