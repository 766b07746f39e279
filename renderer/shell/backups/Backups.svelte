<!-- @component Opens the backups, takes one that is dropped, and asks before any restore. -->
<script lang="ts">
  import { BACKUP_EXTENSION } from '../../../main/contract/workspace.ts';
  import { api, Dialog, drops, Icon } from '../../shared/index.ts';
  import BackupsDialog from './BackupsDialog.svelte';
  import { t } from './messages.ts';
  import { restoring } from './restoring.svelte.ts';

  let open = $state(false);

  drops.reserve(BACKUP_EXTENSION, restoring.fromFile);

  async function restore(): Promise<void> {
    await api.restore({ from: restoring.asked?.from });
    location.reload(); // Whatever the screens hold is of the old workspace.
  }
</script>

<button class="quiet" aria-haspopup="dialog" onclick={() => (open = true)}>
  <Icon name="save" size={15} />{t.title}
</button>
{#if restoring.asked}
  {const { title, from } = restoring.asked}
  <Dialog
    {title}
    submit={{ label: from ? t.restoreIt : t.startEmpty, run: restore }}
    onclose={() => (restoring.asked = undefined)}
  >
    <p>{from ? t.replaces : t.empties}</p>
    <p class="note">{t.kept}</p>
  </Dialog>
{:else if open}
  <BackupsDialog onclose={() => (open = false)} />
{/if}

<style>
  button.quiet {
    padding-inline: 0.25rem;
    font-size: 0.8125rem;
  }
</style>
