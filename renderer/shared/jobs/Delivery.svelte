<!-- @component The buttons of a job that wrote files: hand them over, or take the job off the list. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Failure, IconButton } from '../components/index.ts';
  import { host } from '../host/index.ts';
  import { Action, api } from '../state/index.ts';
  import { t } from './messages.ts';

  interface Props {
    id: number;
    empty?: boolean;
    /** A download starts without a press. */
    now?: boolean;
    /** The job has more to write, so it stays on the list. */
    unfinished?: boolean;
  }

  let { id, empty = false, now = false, unfinished = false }: Props = $props();
  const action = new Action();

  const deliver = (): Promise<void> => action.run(async () => host.deliver(await api.jobDestination({ id })));

  onMount(() => void (now && host.delivery === 'download' && deliver()));
</script>

<div class="row">
  {#if !empty}<button disabled={action.busy} onclick={deliver}>{t[`${host.delivery}Result`]}</button>{/if}
  {#if !unfinished}<IconButton
      icon="close"
      label={t.dismiss}
      onclick={() => action.run(() => api.removeJob({ id }))}
    />{/if}
</div>
<Failure problem={action.problem} />
