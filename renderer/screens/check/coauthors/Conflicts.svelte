<!-- @component Each conflict with its two readings, of which the user's own is chosen at first. -->
<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Conflict } from '../../../../main/contract/checking.ts';
  import { Pager, TaggedText } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  let { conflicts, theirs }: { conflicts: Conflict[]; theirs: SvelteSet<number> } = $props();
  let offset = $state(0);
  const PAGE = 10;
  const name = $props.id();
</script>

<div class="spread">
  <h3>{t.conflicts(conflicts.length)}</h3>
  <button type="button" class="quiet" onclick={() => theirs.clear()}>{t.allOurs}</button>
  <button type="button" class="quiet" onclick={() => conflicts.forEach((_, at) => theirs.add(at))}>
    {t.allTheirs}
  </button>
</div>
<ul class="list">
  {#each conflicts.slice(offset, offset + PAGE) as conflict, row (offset + row)}
    {const at = $derived(offset + row)}
    <li>
      <fieldset>
        <legend>
          {t[conflict.kind](conflict.places ?? 1)}
          <span lang="zh">{conflict.sentence ?? (conflict.kind === 'word' ? conflict.text : '')}</span>
        </legend>
        {#each ['ours', 'theirs'] as const as side (side)}
          <label class="check">
            <input
              type="radio"
              name="{name}-{at}"
              checked={theirs.has(at) === (side === 'theirs')}
              onchange={() => (side === 'theirs' ? theirs.add(at) : theirs.delete(at))}
            />
            <span class="side">{t[side]}</span>
            {#if conflict[side].length > 0}<TaggedText words={conflict[side]} />{:else}{t.rejected}{/if}
          </label>
        {/each}
      </fieldset>
    </li>
  {/each}
</ul>
<Pager bind:offset size={PAGE} total={conflicts.length} />
<p class="note">{t.nothingLost}</p>

<style>
  label.check {
    display: flex;
    align-items: baseline;
  }

  .side {
    flex: 0 0 3.25rem;
  }
</style>
