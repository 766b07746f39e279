<!-- @component A book's passages of one kind, to be left out together or one by one. -->
<script lang="ts">
  import type { Passage } from '../../../main/contract/books.ts';
  import { common } from '../language.ts';
  import { t } from './messages.ts';

  let { passages, onchange }: { passages: Passage[]; onchange: (passages: Passage[], excluded: boolean) => void } =
    $props();

  const STEP = 100;
  let open = $state(false);
  let shown = $state(STEP);
  const { kind, opening } = $derived(passages[0]);
  const left = $derived(passages.filter(({ excluded }) => excluded).length);
  const characters = $derived(passages.reduce((sum, { start, end }) => sum + end - start, 0));
</script>

<li>
  <div class="spread">
    <div>
      <p class="note">
        {t[kind]} · {passages.length > 1 ? `${t.places(passages.length)} · ` : ''}{common.characters(characters)}
      </p>
      <p class="chinese clipped" lang="zh">{opening}</p>
    </div>
    <label class="check">
      <input
        type="checkbox"
        checked={left === passages.length}
        indeterminate={left > 0 && left < passages.length}
        onchange={({ currentTarget: { checked } }) => onchange(passages, checked)}
      />{passages.length > 1 ? t.leaveOutAll : t.leaveOut}
    </label>
  </div>
  {#if passages.length > 1}
    <details bind:open>
      <summary class="note">{t.oneByOne}</summary>
      {#if open}
        <div class="each">
          {#each passages.slice(0, shown) as passage (passage.start)}
            <label class="spread">
              <span class="chinese clipped" lang="zh">{passage.opening}</span>
              <span class="note">{common.characters(passage.end - passage.start)}</span>
              <input
                type="checkbox"
                aria-label={t.leaveOutThis(passage.opening)}
                checked={passage.excluded}
                onchange={({ currentTarget: { checked } }) => onchange([passage], checked)}
              />
            </label>
          {/each}
          {#if shown < passages.length}<button type="button" onclick={() => (shown += STEP)}>{t.showMore}</button>{/if}
        </div>
      {/if}
    </details>
  {/if}
</li>

<style>
  .spread {
    gap: 1.5rem;
  }

  details {
    margin-top: 0.25rem;
  }

  .each {
    max-height: 14rem;
    padding-right: 0.5rem;
    overflow-y: auto;
  }

  .each label {
    gap: 0.75rem;
    min-height: 1.75rem;
    cursor: pointer;
  }
</style>
