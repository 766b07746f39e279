<!-- @component Passages by the errors that the model expects in them. Each opens in the Reader. -->
<script lang="ts">
  import type { Span } from '../../../../main/contract/books.ts';
  import { decimal, Pager, showInReader } from '../../../shared/index.ts';
  import { t } from '../messages.ts';

  interface Props {
    title: string;
    bookId: number;
    passages: { span: Span; chapter: number; label: string; rate: number }[];
  }

  let { title, bookId, passages }: Props = $props();
  const PAGE = 8;
  let offset = $state(0);
  const ranked = $derived(passages.toSorted((a, b) => b.rate - a.rate));
</script>

<section class="card stack">
  <h2>{title}</h2>
  <table aria-label={title}>
    <thead>
      <tr>
        <th scope="col" class="narrow">{t.chapter}</th>
        <th scope="col"><span class="unseen">{t.passage}</span></th>
        <th scope="col" class="narrow number">{t.per100}</th>
      </tr>
    </thead>
    <tbody>
      {#each ranked.slice(offset, offset + PAGE) as { span, chapter, label, rate } (span.start)}
        <tr>
          <td>{chapter || ''}</td>
          <td>
            <button class="link" title={label} onclick={() => showInReader(bookId, span)}>
              <span class="clipped" lang="zh">{label}</span>
            </button>
          </td>
          <td class="number">{decimal(rate)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Pager bind:offset size={PAGE} total={ranked.length} />
</section>

<style>
  table {
    table-layout: fixed;
  }

  .narrow {
    width: 4.5rem;
  }

  button {
    max-width: 100%;
    font-family: var(--face-text);
  }
</style>
