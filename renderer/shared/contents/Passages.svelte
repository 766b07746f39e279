<script lang="ts">
  import { Answer, Failure } from '../components/index.ts';
  import { common } from '../language.ts';
  import { Action, api, edits, Query } from '../state/index.ts';
  import { t } from './messages.ts';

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
        {#each list as passage (`${passage.kind} ${passage.start}`)}
          <li class="spread">
            <div>
              <p class="note">{t[passage.kind]} · {common.characters(passage.end - passage.start)}</p>
              <p class="chinese clipped" lang="zh">{passage.opening}</p>
            </div>
            <label class="check">
              <input
                type="checkbox"
                checked={passage.excluded}
                onchange={({ currentTarget: { checked } }) =>
                  action.run(() => edits.setExcluded(bookId, passage, checked))}
              />{t.leaveOut}
            </label>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Answer>
  <Failure problem={action.problem} />
</section>

<style>
  li {
    gap: 1.5rem;
  }
</style>
