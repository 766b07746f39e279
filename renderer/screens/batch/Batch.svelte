<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { common, drops, Empty, Screen, Sources, workspace } from '../../shared/index.ts';
  import BatchForm from './BatchForm.svelte';
  import BatchItem from './BatchItem.svelte';
  import { t } from './messages.ts';

  let sources: SourceHandle[] = $state.raw([]);
  const batches = $derived(workspace.jobs.filter(({ kind }) => kind === 'batch'));

  drops.accept({ invitation: () => t.invitation, receive: (dropped) => (sources = [...sources, ...dropped]) });
</script>

{#snippet choosers()}
  <button
    disabled={drops.receiving.busy}
    onclick={() => drops.choose({ kind: 'file', multiple: true, extensions: workspace.options.bookExtensions })}
  >
    {common.chooseFiles}
  </button>
  <button disabled={drops.receiving.busy} onclick={() => drops.choose({ kind: 'folder' })}>{t.chooseFolder}</button>
{/snippet}

<Screen title={common.batch} lead={t.lead}>
  {#if sources.length === 0}
    <Empty icon="drop" title={t.emptyTitle} hint={t.emptyHint}>{@render choosers()}</Empty>
  {:else}
    <section class="card stack">
      <div class="spread">
        <h2>{t.toTag}</h2>
        {@render choosers()}
      </div>
      <Sources bind:sources />
      <BatchForm {sources} onstart={() => (sources = [])} />
    </section>
  {/if}
  {#if batches.length > 0}
    <section class="stack">
      <h2>{t.queue}</h2>
      <ul class="list">
        {#each batches as job (job.id)}<BatchItem {job} />{/each}
      </ul>
    </section>
  {/if}
</Screen>
