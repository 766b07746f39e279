<!-- @component Whether the best model really differs from each other one. -->
<script lang="ts">
  import type { ModelLead } from '../../../main/contract/results.ts';
  import { decimal } from '../language.ts';
  import { t } from './messages.ts';

  let { leads, names }: { leads: ModelLead[]; names: string[] } = $props();
</script>

<ul aria-label={t.leads}>
  {#each leads as lead (lead.other)}
    {#each ['cws', 'pos'] as const as task (task)}
      {const gap = $derived(lead[task])}
      {#if gap}
        {const [low, high] = $derived(gap.interval)}
        {const [best, other] = $derived([names[lead.best], names[lead.other]])}
        <li>
          {t.verdict(t[task], low > 0 ? t.better(best, other) : high < 0 ? t.worse(best, other) : t.alike(best, other))}
          <span class="note">{t.gap(decimal(gap.points), decimal(low), decimal(high))}</span>
        </li>
      {/if}
    {/each}
  {/each}
</ul>
