<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import {
    Action,
    api,
    EncodingPicker,
    Failure,
    FormatOptions,
    host,
    ModelPicker,
    OutputChoice,
    view,
  } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { sources, onstart }: { sources: SourceHandle[]; onstart: () => void } = $props();
  let encoding: string | undefined = $state();
  let output = $state.raw(new OutputChoice());
  const starting = new Action();

  async function start(): Promise<void> {
    const destination = await host.chooseDestination({ kind: 'folder', name: t.outputName });
    if (!destination) return;
    const handles = sources.map(({ handle }) => handle);
    await api.startBatch({ handles, encoding, ...view.choice, output: output.to(destination) });
    onstart();
  }
</script>

<div class="fields">
  <ModelPicker />
  <EncodingPicker bind:value={encoding} />
</div>
<FormatOptions bind:output intoFolder />
<Failure problem={starting.problem} />
<div>
  <button class="primary" disabled={starting.busy} onclick={() => starting.run(start)}>
    {host.delivery === 'download' ? t.start : t.chooseAndStart}
  </button>
</div>
