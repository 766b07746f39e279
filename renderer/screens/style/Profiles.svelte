<script lang="ts">
  import { api, Query, study, TableCard } from '../../shared/index.ts';
  import Choice from './Choice.svelte';
  import { choices } from './choices.svelte.ts';
  import { measuresOf } from './measures.ts';
  import { t } from './messages.ts';

  const WINDOWS = [50, 100, 200, 500, 1000, 2000];
  const question = $derived({ ...choices.scope, window: choices.window.value });
  const query = new Query(async () => ({
    isWholeText: !question.keepTo,
    profiles: await study.following(api.profiles(question)),
  }));
</script>

<div class="row beside-pickers">
  <Choice label={t.window} hint={t.mattrHint} values={WINDOWS} bind:value={choices.window.value} />
</div>
<TableCard title={t.profile} question={{ table: 'profiles', ...question }} {query}>
  {#snippet children({ profiles, isWholeText })}
    <p class="note">{t.profileHint}</p>
    <div class="wide">
      <table>
        <thead>
          <tr>
            <td></td>
            {#each profiles as { name }, at (at)}<th scope="col" class="number chinese">{name}</th><td></td>{/each}
          </tr>
        </thead>
        {#each measuresOf(profiles, isWholeText) as { heading, rows } (heading)}
          <tbody>
            <tr><th scope="rowgroup" colspan={1 + 2 * profiles.length}>{heading}</th></tr>
            {#each rows as { name, hint, of } (name)}
              <tr>
                <th scope="row" title={hint}>{name}</th>
                {#each profiles.map(of) as [figure, aside], at (at)}
                  <td class="number">{figure}</td>
                  <td class="note">{aside}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        {/each}
      </table>
    </div>
  {/snippet}
</TableCard>

<style>
  .wide {
    overflow-x: auto;
  }

  table {
    width: auto;
    margin-bottom: 0.5rem;
    white-space: nowrap;
  }

  thead th {
    color: var(--ink);
    font-size: 1rem;
  }

  [scope='rowgroup'] {
    height: 2.25rem;
    font-weight: 600;
    vertical-align: bottom;
  }

  .number {
    min-width: 7rem;
    padding-inline-end: 0;
  }

  td.note {
    padding-inline-start: 0.375rem;
  }
</style>
