<!-- @component Names the devices in use, and opens their settings. -->
<script lang="ts">
  import Icon from '../components/Icon.svelte';
  import { workspace } from '../state/workspace.svelte.ts';
  import DeviceDialog from './DeviceDialog.svelte';
  import { DEVICE_NAMES, t } from './messages.ts';

  let open = $state(false);
  const { devices } = $derived(workspace);
  const names = $derived([...new Set(devices?.placements.map(({ device }) => DEVICE_NAMES[device]))]);
</script>

{#if devices}
  <button aria-haspopup="dialog" onclick={() => (open = true)}>
    <Icon name="device" size={15} /><span class="clipped">{t.inUse(names.join(' + '))}</span>
  </button>
  {#if open}<DeviceDialog {devices} onclose={() => (open = false)} />{/if}
{/if}

<style>
  button {
    justify-content: start;
    width: 100%;
    padding-inline: 0.5rem;
    border-color: transparent;
    background: none;
    color: var(--ink-soft);
    font-size: 0.8125rem;
  }
</style>
