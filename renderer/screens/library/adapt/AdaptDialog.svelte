<script lang="ts">
  import { untrack } from 'svelte';
  import type { Book } from '../../../../main/contract/books.ts';
  import type { Settings } from '../../../../main/contract/models.ts';
  import { freeName } from '../../../../main/contract/names.ts';
  import { api, common, Dialog, ModelOptions, Query, roughly, view, workspace } from '../../../shared/index.ts';
  import { t } from './messages.ts';
  import SettingsFields from './SettingsFields.svelte';
  import TeachingFields from './TeachingFields.svelte';

  let { books, onclose }: { books: Book[]; onclose: () => void } = $props();

  const bases = workspace.models.filter((model) => !model.base);
  const bookIds = $derived(books.map(({ id }) => id));
  const taken = [...workspace.models, ...workspace.runs].map((each) => each.name);
  let name = $state(untrack(() => freeName(books[0].name, taken)));
  const inView = bases.find((model) => model.ready && model.name === (view.model.base ?? view.modelName));
  let base = $state((inView ?? bases[0]).name);
  let settings: Partial<Settings> = $state({ ...workspace.options.defaultSettings });
  let teaching: TeachingFields | undefined = $state();
  const estimate = new Query(() =>
    api.estimateAdaption({ bookIds, base, settings: { ...settings }, checkedWords: teaching?.words() }),
  );

  function stopAfterWords(stops: boolean): void {
    const { method, iterations } = workspace.options.defaultSettings;
    Object.assign(settings, stops ? { method, iterations: 0 } : { iterations });
  }

  async function run(): Promise<void> {
    view.showRun(await api.startAdaption({ name: name.trim(), base, bookIds, settings, ...teaching?.choice() }));
  }
</script>

<Dialog title={t.title(books.map((book) => book.name))} submit={{ label: t.start, run }} {onclose}>
  <p>{t.explanation}</p>
  <div class="fields">
    <label class="field"><span>{common.modelName}</span><input required bind:value={name} /></label>
    <label class="field">
      <span>{t.base}</span>
      <select bind:value={base}>
        <ModelOptions models={bases} />
      </select>
    </label>
  </div>
  <div>
    <label class="check">
      <input type="checkbox" bind:checked={() => settings.iterations === 0, stopAfterWords} />{t.onlyWords}
    </label>
    <p class="note">{t.onlyWordsHint}</p>
  </div>
  <TeachingFields bind:this={teaching} {bookIds} />
  <details>
    <summary>{common.advanced}</summary>
    <SettingsFields bind:settings />
  </details>
  <p class="note" role="status">{estimate.answer === undefined ? '\u00a0' : t.estimate(roughly(estimate.answer))}</p>
</Dialog>
