<script lang="ts">
  import type { SourceHandle } from '../../../main/contract/host.ts';
  import { api, common, CorpusReading, Dialog, drops, EncodingPicker, Sources } from '../../shared/index.ts';
  import EncoderPicker from './EncoderPicker.svelte';
  import { t } from './messages.ts';

  let { onclose }: { onclose: () => void } = $props();
  let name = $state('');
  let encoding: string | undefined = $state();
  let corpora: SourceHandle[] = $state.raw([]);
  let dev: SourceHandle[] = $state.raw([]);
  let recipe: SourceHandle[] = $state.raw([]);
  let picker: EncoderPicker | undefined = $state();

  drops.accept({ invitation: () => t.dropCorpus, receive: (files) => (corpora = [...corpora, ...files]) });

  function run(): Promise<number> {
    const handles = corpora.map(({ handle }) => handle);
    return api.startTraining({
      name: name.trim(),
      encoding,
      corpora: handles,
      dev: dev[0].handle,
      recipe: recipe.at(0)?.handle,
      encoder: picker?.choice(),
    });
  }
</script>

<Dialog
  title={t.train}
  submit={{ label: t.startTraining, disabled: corpora.length === 0 || dev.length === 0 || !picker?.isComplete(), run }}
  {onclose}
>
  <label class="field"><span>{common.modelName}</span><input required bind:value={name} /></label>
  <fieldset>
    <legend>{t.corpora}</legend>
    <div class="row">
      <button type="button" onclick={() => drops.choose({ kind: 'file', multiple: true })}>{common.chooseFiles}</button>
      <Sources bind:sources={corpora} />
    </div>
  </fieldset>
  {#each corpora as file (file.handle)}<CorpusReading {file} {encoding} brief />{/each}
  <fieldset>
    <legend>{t.dev}</legend>
    <div class="row">
      <button type="button" onclick={() => drops.choose({ kind: 'file' }, (files) => (dev = files))}>
        {common.chooseFile}
      </button>
      <Sources bind:sources={dev} />
    </div>
  </fieldset>
  {#each dev as file (file.handle)}<CorpusReading {file} {encoding} brief />{/each}
  <EncoderPicker bind:this={picker} />
  <details>
    <summary>{common.advanced}</summary>
    <div class="stack">
      <EncodingPicker bind:value={encoding} />
      <fieldset>
        <legend>{t.recipe}</legend>
        <div class="row">
          <button
            type="button"
            onclick={() => drops.choose({ kind: 'file', extensions: ['json'] }, (files) => (recipe = files))}
          >
            {common.chooseFile}
          </button>
          <Sources bind:sources={recipe} />
        </div>
      </fieldset>
    </div>
  </details>
  <p class="note">{t.trainWarning}</p>
</Dialog>
