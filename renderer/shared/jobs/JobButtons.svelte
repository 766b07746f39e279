<!-- @component The buttons that pause, resume, retry and cancel an unfinished job. `small` ones are icons. -->
<script lang="ts">
  import type { Job } from '../../../main/contract/jobs.ts';
  import { Dialog, Icon, IconButton } from '../components/index.ts';
  import { common } from '../language.ts';
  import { type Action, api } from '../state/index.ts';
  import { isActive } from './jobs.ts';
  import { t } from './messages.ts';

  let { job, action, small = false }: { job: Job; action: Action; small?: boolean } = $props();
  let confirming = $state(false);
  const learns = $derived(job.kind === 'adapt' || job.kind === 'train');
  const icon = $derived(isActive(job) ? 'pause' : job.state === 'failed' ? 'redo' : 'play');
  const label = $derived({ pause: t.pause, redo: common.retry, play: t.resume }[icon]);
  const name = $derived(t[job.kind](job.title));
  const disabled = $derived(job.state === 'pausing');

  const toggle = (): Promise<void> => action.run(() => api[isActive(job) ? 'pauseJob' : 'resumeJob']({ id: job.id }));
  const remove = (): Promise<unknown> => api.removeJob({ id: job.id });
  const cancel = (): unknown => (learns ? (confirming = true) : action.run(remove));
</script>

{#if job.state !== 'elsewhere'}
  {#if small}
    <IconButton {icon} label={t.button(label, name)} {disabled} onclick={toggle} />
    <IconButton icon="close" label={t.button(common.cancel, name)} onclick={cancel} />
  {:else}
    <button {disabled} onclick={toggle}><Icon name={icon} size={16} />{label}</button>
    <button onclick={cancel}>{common.cancel}</button>
  {/if}
{/if}

{#if confirming}
  <Dialog
    title={t.cancelTitle(job.title)}
    submit={{ label: t.throwAway, run: remove }}
    onclose={() => (confirming = false)}
  >
    <p>{t.cancelWarning}</p>
  </Dialog>
{/if}
