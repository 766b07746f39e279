<script lang="ts">
  import { percent, say } from '../language.ts';
  import { meaningOf } from './meaning.ts';
  import { t } from './messages.ts';
  import { tip } from './tip.svelte.ts';

  const MARGIN = 8;

  function placeAbove(box: HTMLElement, word: Element): void {
    box.showPopover();
    const { left, top, bottom, width } = word.getBoundingClientRect();
    const centred = left + (width - box.offsetWidth) / 2;
    const above = top - box.offsetHeight - MARGIN;
    box.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - box.offsetWidth - MARGIN))}px`;
    box.style.top = `${above > 0 ? above : bottom + 2 * MARGIN}px`;
  }

  const hide = (): void => void (tip.on = undefined);
</script>

<svelte:window
  onwheel={hide}
  onhashchange={hide}
  onfocusout={hide}
  onkeydowncapture={({ key }) => /^(Arrow(Left|Right)|Enter)$/.test(key) || hide()}
/>

<div aria-live="polite">
  {#key tip.on}
    {#if tip.on?.word.tag}
      {const { word, element } = $derived(tip.on)}
      {const meaning = $derived(meaningOf(word.tag))}
      <div role="tooltip" popover="manual" {@attach (box) => placeAbove(box, element)}>
        <p><span class="chinese" lang="zh">{word.word}</span> <b>{word.tag}</b> {meaning ? say(meaning) : ''}</p>
        {#if word.corrected}<p class="note">{t.corrected}</p>{:else if word.confidence !== undefined}<p class="note">
            {t.confidence(percent(word.confidence))}
          </p>{/if}
        {#if word.before}
          <p class="note">{t.before}: {word.before.map((each) => `${each.word}/${each.tag}`).join(' ')}</p>
        {/if}
      </div>
    {/if}
  {/key}
</div>

<style>
  [popover] {
    inset: 0 auto auto 0;
    max-width: 22rem;
    padding: 0.3rem 0.75rem 0.5rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    pointer-events: none;
  }

  b {
    margin-inline: 0.25rem 0.125rem;
    color: var(--accent);
  }
</style>
