<!-- @component Shows a query's answer, or that it is busy, or why it failed. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { common } from '../language.ts';
  import { type Query } from '../state/index.ts';
  import Busy from './Busy.svelte';
  import Failure from './Failure.svelte';

  let { query, children }: { query: Query<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if query.answer !== undefined}
  {@render children(query.answer)}
{:else if query.busy}
  <Busy fraction={query.fraction} />
{:else}
  <Failure problem={query.problem}>
    <button type="button" onclick={query.retry}>{common.retry}</button>
  </Failure>
{/if}
