<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BUG, type Wording } from '../../../main/contract/problem.ts';
  import { say } from '../language.ts';
  import BugLogButton from './BugLogButton.svelte';
  import Icon from './Icon.svelte';

  let { problem, children }: { problem: Wording | undefined; children?: Snippet } = $props();
  /** A message about a search ends in a line that shows it, with an arrow before the part that is wrong. */
  const pointed = $derived(problem && /^(.*)\n(.*)▶(\w+|\S?)(.*)$/u.exec(say(problem)));
</script>

{#if problem}
  <div role="alert">
    <Icon name="warning" />
    <p>
      {pointed ? pointed[1] : say(problem)}
      {#if pointed}<code>{pointed[2]}<mark>{pointed[3] || ' '}</mark>{pointed[4]}</code>{/if}
    </p>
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

  code {
    display: block;
    margin-top: 0.375rem;
    color: var(--ink);
    font-size: 1rem;
    white-space: pre-wrap;
  }

  mark {
    padding-inline: 0.125rem;
    border-radius: 2px;
    background: var(--changed);
    color: var(--raised);
  }
</style>
