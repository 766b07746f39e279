<!-- @component Names the devices in use, and opens their settings. -->
<script lang="ts">
  import { DEVICE_NAMES } from '../../../main/contract/devices.ts';
  import { Icon, workspace } from '../../shared/index.ts';
  import DeviceDialog from './DeviceDialog.svelte';
  import { t } from './messages.ts';

  let open = $state(false);
  const { devices } = $derived(workspace);
  const names = $derived([...new Set(devices?.placements.map(({ device }) => DEVICE_NAMES[device]))].join(' + '));
</script>

{#if devices}
  <button aria-label={t.inUse(names)} title={t.title} aria-haspopup="dialog" onclick={() => (open = true)}>
    <Icon name="device" size={15} /><span class="clipped">{names}</span>
  </button>
  {#if open}<DeviceDialog {devices} onclose={() => (open = false)} />{/if}
{/if}

<style>
  button {
    justify-content: start;
    width: 100%;
    padding-inline: 0.25rem 0;
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
