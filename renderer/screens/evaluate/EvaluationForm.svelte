<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { subjects } from '../../../main/contract/jobs.ts';
  import { Action, api, common, CorpusReading, EncodingPicker, Failure, view, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { gold }: { gold: SourceHandle } = $props();
  let encoding: string | undefined = $state();
  let ticked = $state([view.modelName, view.model.base]);
  let reading: CorpusReading | undefined = $state();
  const starting = new Action();
  const choices = $derived(
    workspace.models
      .filter(({ name, ready }) => ready && ticked.includes(name))
      .map(({ name, domains }) => ({
        model: name,
        domain: name === view.modelName ? view.domain : domains[domains.length - 1],
      })),
  );

  const start = (): Promise<number> =>
    api.startEvaluation({ gold: gold.handle, encoding, choices, subject: subjects.modelScores });
</script>

<section class="card stack">
  <h2 class="clipped">{gold.name}</h2>
  {#key gold}<CorpusReading bind:this={reading} file={gold} {encoding} />{/key}
  <div class="spread">
    <fieldset>
      <legend>{t.models}</legend>
      <div class="row">
        {#each workspace.models as { name, ready } (name)}
          <label class={['check', { note: !ready }]}>
            <input type="checkbox" value={name} disabled={!ready} bind:group={ticked} />
            {ready ? name : common.notDownloaded(name)}
          </label>
        {/each}
      </div>
    </fieldset>
    <EncodingPicker bind:value={encoding} />
    <button
      class="primary"
      disabled={choices.length === 0 || !reading?.isRead() || starting.busy}
      onclick={() => starting.run(start)}
    >
      {t.start}
    </button>
  </div>
  <Failure problem={starting.problem} />
</section>

<style>
  .spread {
    align-items: end;
  }

  .row {
    column-gap: 1.5rem;
    min-height: 2.125rem;
  }
</style>
