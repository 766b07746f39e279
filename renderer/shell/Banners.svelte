<!-- @component What the user must know whatever the screen: a stopped engine, interrupted work, a GPU's news, a refused file. -->
<script lang="ts">
  import { Action, api, common, connection, drops, Failure, IconButton, say, workspace } from '../shared/index.ts';
  import Recovery from './backups/Recovery.svelte';
  import { t } from './messages.ts';

  const answering = new Action();
  const interrupted = $derived(workspace.jobs.filter(({ state }) => state === 'interrupted').reverse());
  let imported: string | undefined = $state();

  $effect(() => {
    if (!workspace.loaded) return;
    drops.reserve(workspace.options.modelExtension, async ({ handle }) => {
      imported = await api.importModel({ handle });
    });
  });

  function answer(method: 'resumeJob' | 'pauseJob'): Promise<void> {
    return answering.run(() => Promise.all(interrupted.map(({ id }) => api[method]({ id }))));
  }
</script>

<div class="banners">
  {#if connection.state === 'stopped'}
    <p class="banner" role="alert">{t.stopped}</p>
  {:else}
    {#if interrupted.length > 0}
      <div class="banner spread" role="alert">
        <p>{t.interrupted(interrupted.map(({ title }) => title))}</p>
        <button onclick={() => answer('pauseJob')}>{t.notNow}</button>
        <button class="primary" onclick={() => answer('resumeJob')}>{t.resume}</button>
      </div>
    {/if}
    {#if workspace.devices?.notice}
      <div class="banner spread" role="status">
        <p>{say(workspace.devices.notice)}</p>
        <IconButton
          icon="close"
          label={common.close}
          onclick={() => answering.run(() => api.dismissDeviceNotice({}))}
        />
      </div>
    {/if}
    {#if workspace.loading.problem}<Recovery problem={workspace.loading.problem} />{/if}
    {#if imported}
      <div class="banner spread" role="status">
        <p>{t.imported(imported)}</p>
        <IconButton icon="close" label={common.close} onclick={() => (imported = undefined)} />
      </div>
    {/if}
  {/if}
  {#each [answering, drops.receiving] as action (action)}
    <Failure problem={action.problem}>
      <IconButton icon="close" label={common.close} onclick={() => (action.problem = undefined)} />
    </Failure>
  {/each}
</div>

<style>
  .banners:has(> :global(*)) {
    display: grid;
    gap: 0.5rem;
    padding: 0.75rem 0.75rem 0;
  }

  .banner {
    padding: 0.625rem 0.875rem;
    border-radius: var(--radius);
    background: var(--doubtful-wash);
    overflow-wrap: anywhere;
  }
</style>
