<script lang="ts">
  import { BACKUP_EXTENSION } from '../../../main/contract/workspace.ts';
  import {
    Action,
    api,
    BugLogButton,
    common,
    Dialog,
    drops,
    Failure,
    host,
    moment,
    Query,
  } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import { restoring } from './restoring.svelte.ts';

  let { onclose }: { onclose: () => void } = $props();
  const backups = new Query(() => api.backups({}));
  const saving = new Action();
  let saved: string | undefined = $state();

  async function save(): Promise<void> {
    const today = new Date().toLocaleDateString('sv'); // As 2027-01-31.
    const destination = await host.chooseDestination({ kind: 'file', name: `Jianjin ${today}.${BACKUP_EXTENSION}` });
    if (!destination) return;
    await saving.asker.ask(() => api.backUp({ destination: destination.handle }));
    await host.deliver(destination);
    saved = destination.name;
  }

  function close(): void {
    saving.asker.abandon();
    onclose();
  }
</script>

<Dialog title={t.title} dismiss={saving.busy ? common.cancel : undefined} onclose={close}>
  <p>{t.lead}</p>
  <div class="row">
    <button type="button" class="primary" disabled={saving.busy} onclick={() => saving.run(save)}>
      {saving.busy ? common.working : t.save}
    </button>
    <button type="button" disabled={drops.receiving.busy} onclick={restoring.fromChosenFile}>{t.fromFile}</button>
    <span class="note" role="status">{saved ? t.saved(saved) : ''}</span>
  </div>
  {#if saving.asker.fraction !== undefined}<progress value={saving.asker.fraction} aria-label={t.save}></progress>{/if}
  <Failure problem={saving.problem ?? drops.receiving.problem ?? backups.problem} />

  <section>
    <h3>{t.automatic}</h3>
    <p class="note">{t.automaticNote}</p>
    <ul>
      {#each backups.answer?.automatic ?? [] as backup (backup.name)}
        {const time = $derived(moment(backup.time))}
        <li class="spread">
          <span>{time} <span class="badge">{t[backup.kind]}</span></span>
          <button
            type="button"
            class="link"
            aria-label={t.restoreOf(time)}
            onclick={() => restoring.fromAutomatic(backup)}
          >
            {t.restoreIt}
          </button>
        </li>
      {/each}
    </ul>
  </section>

  <section>
    <h3>{t.bugs}</h3>
    <p class="note">{t.bugsNote}</p>
    <BugLogButton />
  </section>
</Dialog>

<style>
  section {
    display: grid;
    gap: 0.375rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }

  li {
    padding-block: 0.25rem;
  }
</style>
