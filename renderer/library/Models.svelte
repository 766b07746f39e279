<script lang="ts">
  import Failure from '../components/Failure.svelte';
  import { common } from '../language/common.ts';
  import { Action } from '../state/action.svelte.ts';
  import { drops } from '../state/drops.svelte.ts';
  import { api } from '../state/service.svelte.ts';
  import { workspace } from '../state/workspace.svelte.ts';
  import { t } from './messages.ts';
  import ModelRow from './ModelRow.svelte';

  const removing = new Action();

  function importModel(): Promise<void> {
    return drops.choose({ kind: 'file', extensions: [workspace.options.modelExtension] }, ([{ handle }]) =>
      api.importModel({ handle }),
    );
  }
</script>

<section class="stack">
  <div class="spread">
    <h2>{t.models}</h2>
    <button disabled={drops.receiving.busy} onclick={importModel}>{t.importModel}</button>
  </div>
  <ul class="list">
    {#each workspace.models as model (model.name)}<ModelRow {model} />{/each}
    {#each workspace.unreadable as { name, why } (name)}
      <li>
        <Failure problem={why}>
          <button onclick={() => removing.run(() => api.removeModel({ model: name }))}>
            {common.removeNamed(name)}
          </button>
        </Failure>
      </li>
    {/each}
  </ul>
  <Failure problem={removing.problem} />
</section>
