<!-- @component The occurrences that are now cut alike: one tick for them all, and one for each. -->
<script lang="ts">
  import type { OccurrenceGroup } from '../../../../main/contract/corrections.ts';
  import { Pager } from '../../../shared/index.ts';
  import type { CorrectionEditor } from './editor.svelte.ts';
  import { t } from './messages.ts';

  let { editor, group, opens }: { editor: CorrectionEditor; group: OccurrenceGroup; opens: boolean } = $props();

  const PAGE = 5;
  let offset = $state(0);
  let open = $derived(opens);
  const { occurrences, words, tags, caution } = $derived(group);
  const ticked = $derived(new Set(editor.tickedIn(group)));
  const text = $derived(editor.proposal?.correction.text);
</script>

<li class="group">
  <div class="spread">
    <label class="check">
      <input
        type="checkbox"
        checked={ticked.size === occurrences.length}
        indeterminate={ticked.size > 0 && ticked.size < occurrences.length}
        onchange={({ currentTarget }) => editor.tick(occurrences, currentTarget.checked)}
      />
      <span class="note">{t.nowCut}</span>
      <span class="chinese" lang="zh">
        {words.map((word, at) => (tags ? `${word}/${tags[at]}` : word)).join(' | ')}
      </span>
      {#if caution}<span class="badge">{t[caution]}</span>{/if}
    </label>
    <button type="button" class="link" aria-expanded={open} onclick={() => (open = !open)}>
      {t.sites(occurrences.length)}
    </button>
  </div>
  {#if open}
    <ul>
      {#each occurrences.slice(offset, offset + PAGE) as site (`${site.sentence} ${site.start}`)}
        <li>
          <label class="line" lang="zh">
            <input
              type="checkbox"
              checked={ticked.has(site)}
              onchange={({ currentTarget }) => editor.tick([site], currentTarget.checked)}
            />
            <span class="before">{site.before}</span><b>{text}</b><span class="clipped">{site.after}</span>
          </label>
        </li>
      {/each}
    </ul>
    <Pager bind:offset size={PAGE} total={occurrences.length} />
  {/if}
</li>

<style>
  li.group {
    padding: 0.375rem 1rem;
  }

  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 0.375rem;
    align-items: center;
    padding-left: 1.25rem;
    font: 0.9375rem/1.75rem var(--face-text);
    cursor: pointer;
  }

  .before {
    display: flex;
    justify-content: end;
    overflow: hidden;
    white-space: nowrap;
  }

  b {
    color: var(--accent);
  }
</style>
