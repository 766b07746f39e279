<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import Delivery from '../jobs/Delivery.svelte';
  import { say } from '../language.ts';
  import { api, Query } from '../state/index.ts';
  import { ownExports } from './output.svelte.ts';

  let { job }: { job: Job } = $props();
  const id = $derived(job.id);
  const done = $derived(job.state === 'done');
  const warnings = new Query(() => (done ? api.exportWarnings({ id }) : undefined));
  const notes = $derived(job.problem ? [job.problem] : (warnings.answer ?? []));
</script>

{#each notes as wording (wording.en)}
  <p role="alert">{say(wording)}</p>
{/each}
{#key done}<Delivery {id} empty={!done} now={done && ownExports.has(id)} />{/key}

<style>
  p {
    color: var(--changed);
    font-size: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
