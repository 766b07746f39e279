<!-- @component A finished comparison: how far the domain types agree, then the words on which they don't. -->
<script lang="ts">
  import { Answer, api, Differences, Pager, percent, Query, TaggedText, whole, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';

  let { id }: { id: number } = $props();

  const PAGE = 5;
  let offset = $state(0);
  const comparison = new Query(() => {
    void workspace.countsStamp; // It changes with all that can outdate a comparison.
    return api.comparison({ id });
  });
</script>

<Answer query={comparison}>
  {#snippet children({ domains, words, sameWords, sameWordsAndTags, kinds = 0, differences, sentences, outdated })}
    {#if outdated}<p role="status">{t.outdated}</p>{:else}
      <ul class="figures">
        <li><b>{percent(sameWords / words, 2)}</b> {t.sameWords}</li>
        <li><b>{percent(sameWordsAndTags / words, 2)}</b> {t.sameWordsAndTags}</li>
        <li><b>{whole(words - sameWordsAndTags)}</b> {t.differing(words)}</li>
      </ul>
      {#if kinds > differences.length}<p class="note">{t.commonest(differences.length, kinds)}</p>{/if}
      {#if differences.length > 0}<Differences names={domains} {differences} />{:else}<p>{t.noDifference}</p>{/if}
      <details>
        <summary>{t.sideBySide(sentences.length)}</summary>
        <table>
          <thead>
            <tr>
              {#each domains as type (type)}<th scope="col">{type}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each sentences.slice(offset, offset + PAGE) as readings, row (row)}
              <tr>
                {#each readings as reading, index (index)}<td><TaggedText words={reading} /></td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        <Pager bind:offset size={PAGE} total={sentences.length} />
      </details>
    {/if}
  {/snippet}
</Answer>

<style>
  table {
    table-layout: fixed;
  }

  td {
    vertical-align: top;
  }
</style>
