<!-- @component A word, group or tag in a list. Pressing it shows its concordance, in `text` if that is given. -->
<script lang="ts">
  import type { Text } from '../../../../main/contract/calls/counts.ts';
  import type { Item } from '../../../../main/contract/counts.ts';
  import { meaningOf, say, study } from '../../../shared/index.ts';

  let { item, text }: { item: Pick<Item, 'word' | 'search'> & Partial<Item>; text?: Text } = $props();
  const meaning = $derived(meaningOf(item.tag ?? ''));
</script>

<th scope="row">
  <button class={['link', { chinese: item.word }]} onclick={() => study.showLines(item.search, text)}>
    {item.word || item.tag}
  </button>
  {#if item.word && item.tag}<span class="badge">{item.tag}</span>{/if}
  <span class="note">{meaning && say(meaning)} {item.forms?.join('、')}</span>
</th>

<style>
  button {
    margin-inline-end: 0.375rem;
    white-space: normal;
    text-align: start;
  }
</style>
