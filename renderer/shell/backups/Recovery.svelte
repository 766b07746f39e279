<!-- @component Says why the workspace can't be read and, if it is damaged, offers its backup. -->
<script lang="ts">
  import type { Wording } from '../../../main/contract/problem.ts';
  import { api, common, Failure, moment, Query, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import { restoring } from './restoring.svelte.ts';

  let { problem }: { problem: Wording } = $props();
  const backups = new Query(() => api.backups({}));
  const newest = $derived(backups.answer?.automatic[0]);
</script>

<Failure {problem}>
  {#if !backups.busy && !backups.answer?.damaged}<button onclick={workspace.reload}>{common.retry}</button>{/if}
</Failure>
{#if backups.answer?.damaged}
  <div class="row">
    {#if newest}
      <button class="primary" onclick={() => restoring.fromAutomatic(newest)}>
        {t.restoreOf(moment(newest.time))}
      </button>
    {/if}
    <button onclick={restoring.fromChosenFile}>{t.fromFile}</button>
    <button class="quiet" onclick={restoring.fromNothing}>{t.startEmpty}</button>
  </div>
{/if}
