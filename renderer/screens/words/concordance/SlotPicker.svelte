<!-- @component The whole hit, a term of the search, or a word beside the hit. -->
<script lang="ts">
  import { slotName } from './messages.ts';

  let { label, terms, value = $bindable() }: { label: string; terms: string[]; value: string } = $props();
  const DISTANCES = [1, 2, 3, 4, 5];
  const slots = $derived([
    'hit',
    ...(terms.length > 1 ? terms.map((_, at) => String(at + 1)) : []),
    ...['L', 'R'].flatMap((side) => DISTANCES.map((distance) => side + distance)),
  ]);

  // It may be a term of an earlier search.
  $effect(() => {
    if (terms.length > 0 && !slots.includes(value)) value = 'hit';
  });
</script>

<select aria-label={label} bind:value>
  {#each slots as each (each)}<option value={each}>{slotName(each, terms)}</option>{/each}
</select>
