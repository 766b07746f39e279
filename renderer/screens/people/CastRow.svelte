<script lang="ts">
  import type { Distribution } from '../../../main/contract/counts.ts';
  import type { CastEntry } from '../../../main/contract/people.ts';
  import { Icon, showInWords, whole, workspace } from '../../shared/index.ts';
  import { t } from './messages.ts';
  import { people } from './people.svelte.ts';
  import RoleMenu from './RoleMenu.svelte';
  import Strip from './Strip.svelte';

  let { entry, dispersion }: { entry: CastEntry; dispersion?: Distribution } = $props();
  const { word, count, groupId, members } = $derived(entry);
  const own = $derived({ word, count, groupId });
  const others = $derived(people.chosen.filter((each) => each.word !== word || each.groupId !== groupId));
  /** A word that a wildcard has found can be taken out only in the group itself. */
  const typed = $derived(workspace.groups.find(({ id }) => id === groupId)?.words ?? []);
  const names = $derived(
    members
      .filter(({ role }) => !groupId || (role && role !== 'none'))
      .map((member) => ({ word: member.word, tags: member.tags })),
  );
</script>

{#snippet cross(label: string, onclick: () => void)}
  <button class="link cross" aria-label={label} title={label} {onclick}><Icon name="close" size={12} /></button>
{/snippet}

<tr>
  <th scope="row">
    <div class="row">
      <input
        type="checkbox"
        aria-label={t.choose(word)}
        bind:checked={
          () => others.length < people.chosen.length, (on) => (people.chosen = on ? [...others, own] : others)
        }
      />
      <button class="link chinese" title={t.showLines} onclick={() => showInWords(entry.search)}>{word}</button>
      {#each groupId ? members : [] as member (member.word)}
        <span class="badge">
          {member.word}
          {whole(member.count)}
          {#if typed.includes(member.search)}
            {@render cross(t.separate(member.word), () => people.separate(groupId, member.search))}
          {/if}
        </span>
      {/each}
      {#each entry.aliases as alias (alias)}
        <span class="badge alias">
          <button
            class="link"
            aria-label={t.mergeWith(word, alias.word)}
            title={t.mergeWith(word, alias.word)}
            onclick={() => people.merge([own, alias])}
          >
            <Icon name="add" size={12} />{alias.word}
            {whole(alias.count)}
          </button>
          {@render cross(t.dismiss(word, alias.word), () => people.dismiss(word, alias.word))}
        </span>
      {/each}
    </div>
  </th>
  <td class="number">{whole(count)}</td>
  <td>
    {#if dispersion?.terms.includes(entry.search)}<Strip name={entry} {dispersion} />{/if}
  </td>
  <td>
    <RoleMenu
      label={t.kindOf(word)}
      role={entry.role}
      onchoose={(role) => people.mend(names, role)}
      onreject={entry.isLearned ? () => people.reject(word) : undefined}
    />
  </td>
</tr>

<style>
  th,
  td {
    padding-block: 0.1875rem;
  }

  .row {
    gap: 0.125rem 0.5rem;
  }

  .chinese {
    white-space: normal;
    text-align: start;
  }

  .badge {
    display: inline-flex;
    gap: 0.25rem;
    align-items: center;
    min-height: 1.5rem;
    padding: 0 0.5rem;
  }

  .alias {
    border: 1px dashed var(--edge);
    background: none;
  }

  .badge .link {
    justify-content: center;
    gap: 0.25rem;
    min-height: 1.5rem;
    font: inherit;
  }

  .cross {
    min-width: 1.5rem;
    margin-inline: -0.25rem -0.5rem;
  }
</style>
