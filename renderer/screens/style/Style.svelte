<script lang="ts">
  import {
    common,
    Indexed,
    NoBooks,
    SavedButtons,
    ScopePickers,
    study,
    StudyFrame,
    TabBar,
  } from '../../shared/index.ts';
  import { choices } from './choices.svelte.ts';
  import Clusters from './clusters/Clusters.svelte';
  import { t } from './messages.ts';
  import Ngrams from './Ngrams.svelte';
  import OtherTexts from './OtherTexts.svelte';
  import Profiles from './Profiles.svelte';

  const TABS = [
    { name: 'ngrams', component: Ngrams, compares: false },
    { name: 'profile', component: Profiles, compares: true },
    { name: 'clusters', component: Clusters, compares: true },
  ] as const;

  const tab = $derived(TABS.find(({ name }) => name === choices.tab.value) ?? TABS[0]);
  const tabs = $derived(TABS.map(({ name }) => ({ name, title: t[name] })));
  const texts = $derived(tab.compares ? choices.texts : choices.texts.slice(0, 1));
  study.leaveLines();
</script>

<StudyFrame title={common.style}>
  {#snippet header()}
    <TabBar label={t.views} {tabs} bind:current={() => tab.name, (name) => (choices.tab.value = name)} />
    {#if study.text}<SavedButtons />{/if}
  {/snippet}
  {#snippet pickers()}
    {#if study.text}<ScopePickers>
        {#if tab.compares}<OtherTexts />{/if}
      </ScopePickers>{/if}
  {/snippet}
  {#if study.text}
    <Indexed bookIds={study.booksOf(...texts)}><tab.component /></Indexed>
  {:else}
    <NoBooks icon="style" />
  {/if}
</StudyFrame>
