<script lang="ts" generics="Table">
  import type { ComponentProps } from 'svelte';
  import { TableCard } from '../../../shared/index.ts';

  let props: ComponentProps<typeof TableCard<Table>> = $props();
</script>

<TableCard {...props} />
