<script lang="ts" module>
  import type { Question, Unit } from '../../../../main/contract/calls/counts.ts';
  import { Remembered } from '../../../shared/index.ts';

  const slot = new Remembered('tally slot', 'L1');
  const unit = new Remembered<Unit>('tally unit', 'word');
</script>

<script lang="ts">
  import { t as counts } from '../counts/messages.ts';
  import { t } from './messages.ts';
  import SlotPicker from './SlotPicker.svelte';
  import TallyCard from './TallyCard.svelte';

  let { asked, terms }: { asked: Question<'hitCount'>; terms: string[] } = $props();
</script>

<TallyCard title={t.tally} {asked} facet={{ slot: slot.value, unit: unit.value }}>
  {#snippet choices()}
    <SlotPicker label={t.slot} {terms} bind:value={slot.value} />
    <select aria-label={counts.countBy} bind:value={unit.value}>
      {#each ['word', 'wordAndTag', 'tag'] as const as each (each)}<option value={each}>{counts[each]}</option>{/each}
    </select>
  {/snippet}
</TallyCard>
