<script lang="ts">
  import { subjects } from '../../../main/contract/jobs.ts';
  import { common, Delivery, Empty, Failure, Screen, view, workspace } from '../../shared/index.ts';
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
