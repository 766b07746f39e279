<!-- @component Books or the like, a page at a time. With more than a page, they can be searched by name. -->
<script lang="ts" generics="Item extends { name: string }">
  import type { Snippet } from 'svelte';
  import { namedLike, t } from './finding.ts';
  import Pager from './Pager.svelte';

  interface Props {
    items: Item[];
    size?: number;
    /** The page that has this place is shown first. */
    first?: number;
    /** Enter in the search box picks the first on show. */
    onpick?: (item: Item) => void;
    children: Snippet<[Item[]]>;
  }

  let { items, size = 10, first = 0, onpick, children }: Props = $props();
  let search = $state('');
  let offset = $derived(first - (first % size));
  const found = $derived(items.length > size ? namedLike(items, search) : items);
  const shown = $derived(found.slice(offset, offset + size));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    if (shown.length > 0) onpick?.(shown[0]);
  }
</script>

{#if items.length > size}
  <input
    type="search"
    bind:value={search}
    oninput={() => (offset = 0)}
    {onkeydown}
    placeholder={t.findBook}
    aria-label={t.findBook}
  />
  {#if found.length === 0}<p class="note">{t.noBookFound}</p>{/if}
{/if}
{#if shown.length > 0}{@render children(shown)}{/if}
<Pager bind:offset {size} total={found.length} />
