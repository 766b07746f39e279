<!-- @component Offers a book what the user did to an earlier edition of it, and lists what no longer fits. -->
<script lang="ts">
  import type { Book } from '../../../../main/contract/books.ts';
  import { CARRIED_PARTS, type CarryOffer } from '../../../../main/contract/editions.ts';
  import { Answer, api, Busy, Dialog, edits, moment, Pager, Query } from '../../../shared/index.ts';
  import { t } from './messages.ts';

  /** Without `known`, it asks for the offer. */
  let { book, known, onclose }: { book: Book; known?: CarryOffer; onclose: () => void } = $props();

  const PAGE = 5;
  let offset = $state(0);
  const bookId = $derived(book.id);
  const query = new Query(() => (known ? Promise.resolve(known) : api.carryOffer({ bookId })));
  const offer = $derived(query.answer);
  const offered = $derived(CARRIED_PARTS.filter((part) => offer?.counts[part]));
  let parts = $derived({ corrections: true, exclusions: true, labels: true, headings: !offer?.sameFile });
  const submit = $derived(
    offer && offered.length > 0
      ? {
          label: t.carryOver,
          disabled: !offered.some((part) => parts[part]),
          run: () => edits.make(api.carryOver({ bookId, from: offer.from.id, parts })),
        }
      : undefined,
  );
</script>

<Dialog title={t.title(book.name)} {submit} dismiss={submit && t.notNow} {onclose}>
  {#if query.busy}
    <Busy label={t.comparing} />
  {:else if offer === null}
    <p>{t.nothing}</p>
  {:else}
    <Answer {query}>
      {#if offer}
        <p>{t[offer.sameFile ? 'leadSameFile' : 'lead'](offer.from.name, moment(offer.from.addedAt))}</p>
        <div class="parts">
          {#each offered as part (part)}
            <label class="check">
              <input
                type="checkbox"
                checked={parts[part]}
                onchange={({ currentTarget }) => (parts = { ...parts, [part]: currentTarget.checked })}
              />{t[part](offer.counts[part])}
            </label>
          {/each}
        </div>
        {#if offer.misfits.length > 0}
          <div>
            <h3>{t.misfits}</h3>
            <p class="note">{t.misfitsHint}</p>
          </div>
          <ul class="list">
            {#each offer.misfits.slice(offset, offset + PAGE) as misfit (misfit)}
              <li>
                <p class="note clipped">{t[misfit.kind](misfit.text, misfit.places)}</p>
                <p class="chinese clipped" lang="zh" title={misfit.sentence}>{misfit.sentence}</p>
              </li>
            {/each}
          </ul>
          <Pager bind:offset size={PAGE} total={offer.misfits.length} />
        {/if}
      {/if}
    </Answer>
  {/if}
</Dialog>

<style>
  .parts {
    display: grid;
    gap: 0.375rem;
  }

  .parts:not(:has(label)) {
    display: none;
  }
</style>
