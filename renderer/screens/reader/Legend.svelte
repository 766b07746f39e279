<!-- @component Explains the marks in the text, and turns them on and off. -->
<script lang="ts">
  import { COLOURED_CLASSES, colourOfClass, Dialog, meaningOf, percent, say, view } from '../../shared/index.ts';
  import { DOUBTFUL_BELOW, showChanges, showClasses, showDoubts } from './marks.ts';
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
  <label class="check"><input type="checkbox" bind:checked={showClasses.value} /><span>{t.classes}</span></label>
  {#if showClasses.value}
    <ul>
      {#each COLOURED_CLASSES as name (name)}<li style:color={colourOfClass(name)}>{t[name]}</li>{/each}
    </ul>
  {/if}
  {#if view.tagSet.tags.some(Boolean)}<button class="link" onclick={() => (explaining = true)}>{t.tags}</button>{/if}
</div>

{#if explaining}
  <Dialog wide title={t.tags} onclose={() => (explaining = false)}>
    <dl>
      {#each view.tagSet.tags.toSorted() as tag (tag)}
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

  label span {
    margin-inline: 0.25rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    padding-inline-start: 1.5rem;
  }

  .doubtful {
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
    min-width: 2.75rem;
    padding-inline-end: 0.5rem;
    color: var(--accent);
    font-weight: 600;
  }
</style>
