<script lang="ts">
  import type { Component } from 'svelte';
  import Adaption from '../screens/adaption/Adaption.svelte';
  import Batch from '../screens/batch/Batch.svelte';
  import Check from '../screens/check/Check.svelte';
  import Domains from '../screens/domains/Domains.svelte';
  import Evaluate from '../screens/evaluate/Evaluate.svelte';
  import AddBooks from '../screens/library/AddBooks.svelte';
  import { arrivals } from '../screens/library/arrivals.svelte.ts';
  import Library from '../screens/library/Library.svelte';
  import People from '../screens/people/People.svelte';
  import Reader from '../screens/reader/Reader.svelte';
  import Style from '../screens/style/Style.svelte';
  import Words from '../screens/words/Words.svelte';
  import {
    api,
    Busy,
    common,
    drops,
    history,
    HistoryNews,
    host,
    type ScreenName,
    view,
    WordTip,
    workspace,
  } from '../shared/index.ts';
  import Banners from './Banners.svelte';
  import DropOverlay from './DropOverlay.svelte';
  import { t } from './messages.ts';
  import Sidebar from './Sidebar.svelte';
  import SlowCount from './SlowCount.svelte';

  const SCREENS: Record<ScreenName, Component> = {
    library: Library,
    adaption: Adaption,
    reader: Reader,
    domains: Domains,
    people: People,
    words: Words,
    style: Style,
    batch: Batch,
    check: Check,
    evaluate: Evaluate,
  };
  const Current = $derived(SCREENS[view.screen]);

  // A model is opened before anybody waits for a page or a correction. A large one takes too much memory for that.
  const isModelLarge = $derived(workspace.encoderOf(view.modelName) !== undefined);
  const isModelWanted = $derived(view.bookId !== undefined && (view.screen === 'reader' || !isModelLarge));
  $effect(() => {
    if (isModelWanted) void Promise.allSettled([api.openModel(view.choice)]);
  });

  drops.accept({ invitation: () => t.dropBooks, receive: arrivals.receive });
  host.onMenuCommand((command) => {
    if (command === 'addBooks') void arrivals.choose();
    else if (command === 'undo' || command === 'redo') history.command(command);
    else view.show(command);
  });
</script>

<svelte:head><title>{common[view.screen]} · {t.name}</title></svelte:head>
<!-- The command line may have changed the workspace meanwhile. -->
<svelte:window onfocus={() => workspace.loaded && workspace.reload()} />

<div class="app">
  <Sidebar />
  <main>
    <Banners />
    {#if workspace.loaded}
      {#key view.screen}<div class="screen"><Current /></div>{/key}
    {:else if !workspace.loading.problem}
      <Busy label={t.starting} />
    {/if}
  </main>
</div>
{#if workspace.loaded}<AddBooks /><HistoryNews /><SlowCount />{/if}
<DropOverlay />
<WordTip />

<style>
  .app {
    display: grid;
    grid-template: 100vh / auto minmax(0, 1fr);
  }

  main {
    display: flex;
    flex-direction: column;
  }

  .screen {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
</style>
