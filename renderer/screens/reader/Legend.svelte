<!-- @component Explains the marks in the text, and turns them on and off. -->
<script lang="ts">
  import { Dialog, meaningOf, percent, say, view } from '../../shared/index.ts';
  import { DOUBTFUL_BELOW, showChanges, showDoubts } from './marks.ts';
  import { t } from './messages.ts';

  let explaining = $state(false);
</script>

<div class="legend">
  {#if view.model.base}
    <label class="check"><input type="checkbox" bind:checked={showChanges.value} /><mark>{t.changes}</mark></label>
  {/if}
  <label class="check" title={t.doubtsHint(percent(DOUBTFUL_BELOW))}>
    <input type="checkbox" bind:checked={showDoubts.value} /><span class="doubtful">{t.doubts}</span>
  </label>
  <button class="link" onclick={() => (explaining = true)}>{t.tags}</button>
</div>

{#if explaining}
  <Dialog wide title={t.tags} onclose={() => (explaining = false)}>
    <dl>
      {#each view.model.tags.toSorted() as tag (tag)}
        {const meaning = $derived(meaningOf(tag))}
        <div>
          <dt>{tag}</dt>
          <dd>{meaning ? say(meaning) : ''}</dd>
        </div>
      {/each}
    </dl>
  </Dialog>
{/if}

<style>
  .legend {
    display: grid;
    gap: 0.25rem;
    justify-items: start;
    padding: 0.75rem 1.25rem;
    border-top: 1px solid var(--rule);
    font-size: 0.8125rem;
  }

  mark {
    padding-inline: 0.25rem;
  }

  .doubtful {
    margin-inline: 0.25rem;
    text-decoration: underline dotted var(--doubtful) 2px;
    text-underline-offset: 0.3em;
  }

  dl {
    columns: 3;
  }

  dl div {
    display: flex;
    padding-block: 0.15rem;
    break-inside: avoid;
  }

  dt {
    flex: none;
    min-width: 2rem;
    color: var(--accent);
    font-weight: 600;
  }
</style>
