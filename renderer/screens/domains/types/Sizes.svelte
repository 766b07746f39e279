<!-- @component How many sentences each subdomain has, and how strange their words are. -->
<script lang="ts">
  import type { DomainProfile } from '../../../../main/contract/models.ts';
  import { COLOURS, common, NEUTRAL, SeriesChart } from '../../../shared/index.ts';
  import { t } from '../messages.ts';

  let { subdomains }: { subdomains: DomainProfile[] } = $props();

  const series = $derived(
    subdomains.some(({ byUnknownWords }) => byUnknownWords.length > 0)
      ? ['0', '1', '2', '3+'].map((count, index) => ({
          name: t.unknown(count),
          colour: [NEUTRAL, 'var(--shade-1)', 'var(--shade-2)', COLOURS[0]][index],
          values: subdomains.map(({ byUnknownWords }) => byUnknownWords[index]),
        }))
      : [{ name: common.sentences, colour: COLOURS[0], values: subdomains.map(({ sentences }) => sentences) }],
  );
</script>

<SeriesChart
  shape="bars"
  title={t.sizes}
  hint={t.sizesHint}
  axis={t.subdomain}
  categories={subdomains.map((_, at) => String(at + 1))}
  {series}
/>
