<script lang="ts">
  import { subjects } from '../../../main/contract/jobs.ts';
  import Empty from '../../shared/components/Empty.svelte';
  import Failure from '../../shared/components/Failure.svelte';
  import Screen from '../../shared/components/Screen.svelte';
  import Delivery from '../../shared/jobs/Delivery.svelte';
  import { common } from '../../shared/language/common.ts';
  import { view } from '../../shared/state/view.svelte.ts';
  import { workspace } from '../../shared/state/workspace.svelte.ts';
  import { t } from './messages.ts';
  import RunView from './RunView.svelte';

  const run = $derived(workspace.runs.find(({ id }) => id === view.runId) ?? workspace.runs.at(0));
  /** A run that can choose no sentence at all is deleted, and only its job is left to say so. */
  const fruitless = $derived(
    workspace.jobs.filter(
      ({ kind, state, subject }) =>
        kind === 'adapt' && state === 'failed' && !workspace.runs.some(({ id }) => subjects.run(id) === subject),
    ),
  );
</script>

<Screen title={common.adaption} lead={t.lead}>
  {#snippet actions()}
    {#if run && workspace.runs.length > 1}
      <label class="field">
        <span>{t.run}</span>
        <select bind:value={() => run.id, (id) => (view.runId = id)}>
          {#each workspace.runs as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  {/snippet}
  {#each fruitless as { id, title, problem } (id)}
    <Failure {problem}><b>{title}</b><Delivery {id} empty /></Failure>
  {/each}
  {#if run}
    {#key run.id}<RunView {run} />{/key}
  {:else}
    <Empty icon="adaption" title={t.emptyTitle} hint={t.emptyHint}>
      <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
    </Empty>
  {/if}
</Screen>
