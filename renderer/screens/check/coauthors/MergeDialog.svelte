<!-- @component What a co-author's file would add, how far the two agree, and the conflicts to settle. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { SourceHandle } from '../../../../main/contract/host.ts';
  import { Answer, api, Dialog, edits, Query } from '../../../shared/index.ts';
  import { t as check } from '../messages.ts';
  import { checking } from '../state.svelte.ts';
  import Conflicts from './Conflicts.svelte';
  import { t } from './messages.ts';

  let { file, onclose }: { file: SourceHandle; onclose: () => void } = $props();
  const preview = new Query(() => api.previewMerge({ handle: file.handle }));
  /** The conflicts in which the co-author's reading wins. */
  const theirs = new SvelteSet<number>();
  const SHOWN_MISFITS = 20;

  const findings = $derived.by(() => {
    if (!preview.answer) return [];
    const { name, drawn, bookless, checks, corrections, words } = preview.answer;
    return [
      drawn > 0 && t.drawn(name, drawn),
      bookless > 0 && t.bookless(bookless),
      ...Object.entries({ checks, corrections, words }).map(
        ([part, { added, same }]) => added + same > 0 && t.counts(t[part as 'checks'], added, same),
      ),
    ].filter((line) => line !== false);
  });
  const hasNews = $derived.by(() => {
    if (!preview.answer) return false;
    const { drawn, checks, corrections, words, conflicts } = preview.answer;
    return drawn + checks.added + checks.same + corrections.added + words.added + conflicts.length > 0;
  });

  async function run(): Promise<void> {
    const id = await edits.make(
      api.merge({ handle: file.handle, basis: preview.answer?.basis ?? '', theirs: [...theirs] }),
    );
    if (id) checking.sampleId.value = id;
  }
</script>

<Dialog wide title={t.mergeTitle(file.name)} submit={hasNews ? { label: t.merge, run } : undefined} {onclose}>
  <Answer query={preview}>
    {#snippet children({ again, agreement, conflicts, misfits })}
      {#if again || !hasNews}<p>{again ? t.again : ''} {hasNews ? '' : t.nothingNew}</p>{/if}
      {#if findings.length > 0}<ul>
          {#each findings as line (line)}<li>{line}</li>{/each}
        </ul>{/if}
      {#if agreement}<p>{check.agreement(agreement)}</p>{/if}
      {#if conflicts.length > 0}<Conflicts {conflicts} {theirs} />{/if}
      {#if misfits.length > 0}
        <details>
          <summary>{t.misfits(misfits.length)}</summary>
          {#each misfits.slice(0, SHOWN_MISFITS) as text, index (index)}<p class="chinese" lang="zh">{text}</p>{/each}
        </details>
      {/if}
    {/snippet}
  </Answer>
</Dialog>
