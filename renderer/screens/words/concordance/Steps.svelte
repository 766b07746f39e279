<!-- @component How the hits have been narrowed. Each step can be taken away. -->
<script lang="ts">
  import type { Step } from '../../../../main/contract/calls/selection.ts';
  import { common, Icon } from '../../../shared/index.ts';
  import { slotName, t } from './messages.ts';
  import { selection } from './selection.svelte.ts';

  let { terms }: { terms: string[] } = $props();

  function nameOf(step: Step): string {
    if ('sample' in step) return t.sampled(step.sample, step.seed);
    if ('labelSetId' in step.facet) return step.value || t.unlabelled;
    return t.slotIs(slotName(step.facet.slot, terms), step.value || t.noWord);
  }
</script>

{#each selection.steps as step, at (at)}
  <button
    aria-label={common.removeNamed(nameOf(step))}
    onclick={() => (selection.steps = selection.steps.toSpliced(at, 1))}
  >
    <span class="clipped">{nameOf(step)}</span><Icon name="close" size={12} />
  </button>
{/each}

<style>
  button {
    max-width: 18rem;
    min-height: 1.5rem;
    padding: 0 0.625rem;
    border: 0;
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.8125rem;
  }
</style>
