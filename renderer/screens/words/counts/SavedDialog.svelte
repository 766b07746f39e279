<script lang="ts" generics="Saved extends { id: number; name: string }">
  import type { ComponentProps } from 'svelte';
  import { SavedDialog } from '../../../shared/index.ts';

  let props: ComponentProps<typeof SavedDialog<Saved>> = $props();
</script>

<SavedDialog {...props} />
