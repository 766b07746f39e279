<script lang="ts">
  import {
    Action,
    Answer,
    api,
    common,
    edits,
    Empty,
    Failure,
    HistoryButtons,
    Menu,
    ModelPicker,
    Query,
    Screen,
    view,
    workspace,
  } from '../../shared/index.ts';
  import Checker from './Checker.svelte';
  import MergeDialog from './coauthors/MergeDialog.svelte';
  import SendDialog from './coauthors/SendDialog.svelte';
  import DrawDialog from './DrawDialog.svelte';
  import Figures from './Figures.svelte';
  import { t } from './messages.ts';
  import { checking } from './state.svelte.ts';

  let dialog: 'draw' | 'extend' | 'send' | undefined = $state();
  let suggested: number | undefined = $state();
  const action = new Action();
  const samples = new Query(() => edits.following(api.samples({})));
  const sample = $derived(samples.answer?.find(({ id }) => id === checking.sampleId.value) ?? samples.answer?.at(-1));

  function extend(size?: number): void {
    [dialog, suggested] = ['extend', size];
  }

  const items = $derived([
    ...(sample?.received ? [] : [{ label: t.extend, run: () => extend() }]),
    { label: t.draw, run: () => (dialog = 'draw') },
    { label: t.remove, run: () => action.run(async () => sample && edits.make(api.removeSample({ id: sample.id }))) },
  ]);
</script>

<Screen title={common.check} lead={t.lead}>
  {#snippet actions()}
    {#if workspace.books.length > 0}<button onclick={() => (dialog = 'send')}>{t.send}</button>{/if}
    <button onclick={checking.choose}>{t.mergeFile}</button>
  {/snippet}
  <Failure problem={action.problem} />
  <Answer query={samples}>
    {#snippet children(all)}
      {#if sample}
        <div class="stack">
          <div class="spread">
            <div class="row">
              <label class="field">
                <span>{t.sample}</span>
                <select bind:value={() => sample.id, (id) => (checking.sampleId.value = id)}>
                  {#each all as { id, name, seed } (id)}<option value={id}>{t.sampleName(name, seed)}</option>{/each}
                </select>
              </label>
              <ModelPicker />
            </div>
            <HistoryButtons />
            <Menu label={t.sampleMenu} {items} />
          </div>
          {#key sample.id}
            <Checker {sample} onextend={() => extend()} />
            <Figures {sample} onextend={extend} />
          {/key}
        </div>
      {:else}
        <Empty icon="check" title={t.emptyTitle} hint={t.emptyHint}>
          {#if workspace.books.length > 0}
            <button class="primary" onclick={() => (dialog = 'draw')}>{t.draw}</button>
          {:else}
            <button class="primary" onclick={() => view.show('library')}>{common.toLibrary}</button>
          {/if}
        </Empty>
      {/if}
    {/snippet}
  </Answer>
</Screen>

{#if dialog === 'draw'}
  <DrawDialog onclose={() => (dialog = undefined)} />
{:else if dialog === 'extend'}
  <DrawDialog enlarged={sample} {suggested} onclose={() => (dialog = undefined)} />
{:else if dialog === 'send'}
  <SendDialog {sample} onclose={() => (dialog = undefined)} />
{/if}
{#each checking.arriving.slice(0, 1) as file (file.handle)}
  <MergeDialog {file} onclose={() => (checking.arriving = checking.arriving.slice(1))} />
{/each}

<style>
  .spread {
    align-items: end;
  }

  .row > :global(label) {
    max-width: 18rem;
  }
</style>
