<!-- @component The paper's settings. An empty field takes its default, and the service checks the ranges. -->
<script lang="ts">
  import type { Settings } from '../../../../main/contract/models.ts';
  import { workspace } from '../../../shared/index.ts';
  import { settingNames } from './messages.ts';

  let { settings = $bindable() }: { settings: Partial<Settings> } = $props();

  const NUMBERS = ['iterations', 'threshold', 'topK', 'embedding', 'learningRate', 'steps', 'seed'] as const;
  const { methods, defaultSettings } = workspace.options;
</script>

<div class="fields">
  <label class="field">
    <span>{settingNames.method}</span>
    <select bind:value={settings.method}>
      {#each methods as method (method)}<option value={method}>{settingNames[method]}</option>{/each}
    </select>
  </label>
  {#each NUMBERS as key (key)}
    <label class="field">
      <span>{settingNames[key]}</span>
      <input
        type="number"
        step="any"
        placeholder={String(defaultSettings[key] ?? settingNames.automatic)}
        bind:value={() => settings[key], (value) => (settings[key] = value ?? undefined)}
      />
    </label>
  {/each}
</div>
