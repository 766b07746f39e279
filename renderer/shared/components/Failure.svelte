<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BUG, type Wording } from '../../../main/contract/problem.ts';
  import { say } from '../language.ts';
  import BugLogButton from './BugLogButton.svelte';
  import Icon from './Icon.svelte';

  let { problem, children }: { problem: Wording | undefined; children?: Snippet } = $props();
</script>

{#if problem}
  <div role="alert">
    <Icon name="warning" />
    <p>{say(problem)}</p>
    {#if problem.en === BUG.en}<BugLogButton />{/if}
    {@render children?.()}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.625rem;
    align-items: center;
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius);
    background: var(--changed-wash);
    color: var(--changed);
  }

  p {
    flex: 1 1 min(14rem, 70%);
    overflow-wrap: anywhere;
  }
</style>
