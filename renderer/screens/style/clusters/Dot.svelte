<!-- @component A sample. It is filled if it is in the chosen branch. -->
<script lang="ts">
  import type { SampleMark } from './drawing.ts';

  let { mark, x, y }: { mark: SampleMark; x: number; y: number } = $props();
</script>

<circle
  cx={x}
  cy={y}
  r="3"
  fill={mark.inBranch ? mark.colour : 'var(--raised)'}
  stroke={mark.colour}
  stroke-width="1.4"
>
  <title>{mark.title}</title>
</circle>
