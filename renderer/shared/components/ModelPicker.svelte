<!-- @component The model and the domain type. The choice is one for the whole app. -->
<script lang="ts">
  import { common } from '../language.ts';
  import { view, workspace } from '../state/index.ts';
  import ModelOptions from './ModelOptions.svelte';
</script>

<label class="field">
  <span>{common.model}</span>
  <select bind:value={() => view.modelName, (name) => view.chooseModel(name)}>
    <ModelOptions models={workspace.models} />
  </select>
</label>
<label class="field" title={common.domainTypeHint}>
  <span>{common.domainType}</span>
  <select bind:value={() => view.domain, (domain) => view.chooseModel(view.modelName, domain)}>
    {#each view.model.domains as domain (domain)}<option value={domain}>
        {domain}
      </option>{/each}
  </select>
</label>
