<!-- @component A button that chooses one folder, with the folder's name beside it. -->
<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { host } from '../host/index.ts';
  import { common } from '../language.ts';
  import { Action } from '../state/index.ts';
  import Failure from './Failure.svelte';
  import Sources from './Sources.svelte';

  let { legend, chosen = $bindable() }: { legend: string; chosen: SourceHandle[] } = $props();
  const choosing = new Action();

  async function choose(): Promise<void> {
    const sources = await host.chooseSources({ kind: 'folder' });
    if (sources.length > 0) chosen = sources;
  }
</script>

<fieldset>
  <legend>{legend}</legend>
  <div class="row">
    <button type="button" disabled={choosing.busy} onclick={() => choosing.run(choose)}>
      {choosing.busy ? common.working : common.chooseFolder}
    </button>
    <Sources bind:sources={chosen} />
  </div>
</fieldset>
<Failure problem={choosing.problem} />
