<script lang="ts">
  import { DEVICE_NAMES, type DeviceChoice, type DeviceSummary } from '../../../main/contract/devices.ts';
  import { Action, api, common, Dialog, Failure, host, IconButton, say } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { devices, onclose }: { devices: DeviceSummary; onclose: () => void } = $props();
  const [changing, checking] = [new Action(), new Action()];
  const isAuto = $derived(devices.choice === 'auto');
  const name = $derived(devices.libraries?.name);
  const id = $props.id();

  const choose = (device: DeviceChoice): Promise<void> => changing.run(() => api.chooseDevice({ device }));

  async function chooseLibraries(): Promise<void> {
    const [folder] = await host.chooseSources({ kind: 'folder' });
    if (folder) await api.chooseLibraries({ folder: folder.handle });
  }
</script>

<Dialog title={t.title} wide {onclose}>
  <div>
    <label class="field">
      <span>{t.device}</span>
      <select aria-describedby={id} bind:value={() => devices.choice, choose}>
        {#each devices.choices as choice (choice)}
          <option value={choice}>{choice === 'auto' ? t.auto : DEVICE_NAMES[choice]}</option>
        {/each}
      </select>
    </label>
    <p class="note" {id}>{t.hint}</p>
  </div>

  {#if isAuto}
    <table>
      <thead><tr><th>{t.work}</th><th>{t.device}</th><th>{t.why}</th></tr></thead>
      <tbody>
        {#each devices.placements as { work, device, reasons } (work.en)}
          <tr>
            <td class="name">{say(work)}</td>
            <td class="name">{DEVICE_NAMES[device]}</td>
            <td class="note">{reasons.map(say).join(' ')}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="row">
      <button type="button" disabled={checking.busy} onclick={() => checking.run(() => api.checkDevices({}))}>
        {checking.busy ? t.checking : t.check}
      </button>
    </div>
  {/if}

  {#if devices.libraries}
    <fieldset>
      <legend>{t.libraries}</legend>
      <div class="row">
        <button type="button" onclick={() => changing.run(chooseLibraries)}>{common.chooseFolder}</button>
        {#if name}
          <span class="clipped">{name}</span>
          <IconButton
            icon="close"
            label={common.removeNamed(name)}
            onclick={() => changing.run(() => api.chooseLibraries({}))}
          />
        {/if}
      </div>
      <p class="note">{t.librariesHint}</p>
    </fieldset>
  {/if}
  <Failure problem={changing.problem ?? checking.problem} />
</Dialog>

<style>
  p.note {
    margin-top: 0.25rem;
  }

  .name {
    white-space: nowrap;
  }

  td.note {
    overflow-wrap: anywhere;
  }
</style>
