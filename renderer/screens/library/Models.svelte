<script lang="ts">
  import { subjects } from '../../../main/contract/jobs.ts';
  import { Action, api, common, drops, Failure, JobStatus, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import ModelRow from './ModelRow.svelte';
  import UnusedEncoderRow from './UnusedEncoderRow.svelte';

  const removing = new Action();
  const unused = $derived(workspace.encoders.filter(({ models }) => models.length === 0));
  /** Downloads whose model has since been removed, and whose row went with it. */
  const stranded = $derived(
    workspace.jobs.filter(
      ({ kind, state, subject }) =>
        kind === 'download' &&
        state !== 'done' &&
        !workspace.encoders.some(({ key, models }) => models.length > 0 && subjects.encoder(key) === subject),
    ),
  );

  function importModel(): Promise<void> {
    return drops.choose({ kind: 'file', extensions: [workspace.options.modelExtension] }, ([{ handle }]) =>
      api.importModel({ handle }),
    );
  }
</script>

<section class="stack">
  <div class="spread">
    <h2>{t.models}</h2>
    <button disabled={drops.receiving.busy} onclick={importModel}>{t.importModel}</button>
  </div>
  <ul class="list">
    {#each workspace.models as model (model.name)}<ModelRow {model} />{/each}
    {#each workspace.unreadable as { name, why } (name)}
      <li>
        <Failure problem={why}>
          <button onclick={() => removing.run(() => api.removeModel({ model: name }))}>
            {common.removeNamed(name)}
          </button>
        </Failure>
      </li>
    {/each}
    {#each unused as encoder (encoder.key)}<UnusedEncoderRow {encoder} />{/each}
    {#each stranded as job (job.id)}<li>
        <h3>{t.encoderTitle(job.title)}</h3>
        <JobStatus {job} />
      </li>{/each}
  </ul>
  <Failure problem={removing.problem} />
</section>
