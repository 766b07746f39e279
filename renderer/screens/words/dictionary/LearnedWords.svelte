<!-- @component The Words screen's tab for what the chosen model learned. -->
<script lang="ts">
  import type { WordVerdict } from '../../../../main/contract/corrections.ts';
  import { Action, Answer, api, common, edits, Empty, Failure, Pager, Query, view } from '../../../shared/index.ts';
  import LearnedRow from './LearnedRow.svelte';
  import { t } from './messages.ts';

  const PAGE = 50;
  const VERDICTS: WordVerdict[] = ['open', 'accepted', 'rejected'];

  let search = $state('');
  let verdict: WordVerdict | '' = $state('');
  let offset = $state(0);
  const action = new Action();
  const list = new Query(() =>
    edits.following(api.learnedWords({ ...view.choice, search, verdict: verdict || undefined, offset, limit: PAGE })),
  );
</script>

<Answer query={list}>
  {#snippet children({ total, words })}
    {#if total === 0 && !view.model.base && !search && !verdict && !list.busy}
      <Empty icon="adaption" title={t.unlearnedTitle} hint={t.unlearnedHint}>
        <button onclick={() => view.show('library')}>{common.toLibrary}</button>
      </Empty>
    {:else}
      <div class="stack">
        <p class="note">{t.learnedAbout}</p>
        <div class="row">
          <input
            type="search"
            aria-label={t.search}
            placeholder={t.search}
            bind:value={search}
            oninput={() => (offset = 0)}
          />
          <select aria-label={t.show} bind:value={verdict} onchange={() => (offset = 0)}>
            <option value="">{t.all}</option>
            {#each VERDICTS as each (each)}<option value={each}>{t[each]}</option>{/each}
          </select>
        </div>
        <Failure problem={action.problem} />
        {#if total > 0}
          <table>
            <thead>
              <tr>
                <th>{t.word}</th>
                <th>{t.tag}</th>
                <th class="number">{t.count}</th>
                <th class="number">{t.iteration}</th>
                <th><span class="unseen">{t.actions}</span></th>
              </tr>
            </thead>
            <tbody>
              {#each words as learned (`${learned.word} ${learned.tag}`)}<LearnedRow {learned} {action} />{/each}
            </tbody>
          </table>
          <Pager bind:offset size={PAGE} {total} />
        {:else}
          <p class="note">{t.noMatch}</p>
        {/if}
      </div>
    {/if}
  {/snippet}
</Answer>
