<script lang="ts">
  import { Answer, Failure } from '../components/index.ts';
  import { Action, api, edits, Query } from '../state/index.ts';
  import { t } from './messages.ts';
  import PassageKind from './PassageKind.svelte';

  let { bookId, title }: { bookId: number; title: string } = $props();
  const passages = new Query(() => edits.following(api.passages({ bookId })));
  const action = new Action();
</script>

<section class="stack">
  <div>
    <h3>{title}</h3>
    <p class="note">{passages.answer?.length === 0 ? t.noPassages : t.passagesHint}</p>
  </div>
  <Answer query={passages}>
    {#snippet children(list)}
      <ul class="list" hidden={list.length === 0}>
        {#each new Set(list.map(({ kind }) => kind)) as kind (kind)}
          <PassageKind
            passages={list.filter((passage) => passage.kind === kind)}
            onchange={(spans, excluded) => action.run(() => edits.setExcluded(bookId, spans, excluded))}
          />
        {/each}
      </ul>
    {/snippet}
  </Answer>
  <Failure problem={action.problem} />
</section>
