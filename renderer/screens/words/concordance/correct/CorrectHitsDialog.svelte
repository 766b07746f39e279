<!-- @component Recuts or retags many hits as one act: all their forms at once, or form by form. -->
<script lang="ts">
  import type { Question } from '../../../../../main/contract/calls/counts.ts';
  import type { Ticked } from '../../../../../main/contract/calls/selection.ts';
  import CutEditor from '../../../../shared/cutting/CutEditor.svelte';
  import { correctionOf, type Draft, draftOf, spell } from '../../../../shared/cutting/draft.ts';
  import { Answer, api, Dialog, edits, Pager, Query, TagOptions, whole } from '../../../../shared/index.ts';
  import SlotPicker from '../SlotPicker.svelte';
  import { t } from './messages.ts';

  interface Props {
    asked: Question<'selectedHits'>;
    ticked: Ticked;
    terms: string[];
    onclose: () => void;
  }

  let { asked, ticked, terms, onclose }: Props = $props();
  const PAGE = 8;
  let slot = $state('hit');
  const found = new Query(() => api.hitForms({ ...asked, ticked, slot }));
  const forms = $derived(found.answer ?? []);
  let drafts = $derived(forms.map(({ reading }) => draftOf(reading, { start: 0, end: reading.text.length })));
  let current = $derived((void forms, 0));
  let offset = $derived((void forms, 0));
  let tagOfAll = $derived((void forms, ''));

  const proposals = $derived(drafts.map(correctionOf));
  const places = $derived(forms.reduce((sum, { sites }, at) => sum + (proposals[at].changed ? sites.length : 0), 0));

  function joinAll(): void {
    const joined = (draft: Draft): Draft => ({ ...draft, words: [{ ...draft.focus, tag: tagOfAll || undefined }] });
    drafts = drafts.map((draft) => (draft.words.length > 1 ? joined(draft) : draft));
  }

  function tagAll(tag: string): void {
    tagOfAll = tag;
    drafts = drafts.map((draft) => ({
      ...draft,
      words: draft.words.map((word) => ({ ...word, tag: tag || undefined })),
    }));
  }

  function apply(): Promise<unknown> {
    const corrections = forms.flatMap(({ bookId, sites }, at) => {
      const { correction, start, changed } = proposals[at];
      return changed
        ? { bookId, correction, sites: sites.map((site) => ({ ...site, start: site.start + start })) }
        : [];
    });
    return edits.make(api.applyCorrections({ corrections }));
  }
</script>

<Dialog
  wide
  title={t.title}
  submit={{ label: t.apply(places), disabled: found.busy || places === 0, run: apply }}
  {onclose}
>
  <div class="fields">
    <label class="field"><span>{t.what}</span><SlotPicker label={t.what} {terms} bind:value={slot} /></label>
    <label class="field">
      <span>{t.tagAll}</span>
      <select disabled={found.busy} bind:value={() => tagOfAll, tagAll}><TagOptions chosen={undefined} /></select>
    </label>
    <button type="button" disabled={found.busy || drafts.every(({ words }) => words.length < 2)} onclick={joinAll}>
      {t.joinAll}
    </button>
  </div>
  <Answer query={found}>
    {#if forms.length === 0}
      <p class="note">{t.nothingThere}</p>
    {:else}
      <div>
        <CutEditor draft={drafts[current]} onedit={(edited) => (drafts = drafts.with(current, edited))} />
        <p class="note hint">{t.hint}</p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.now}</th><th scope="col">{t.toBe}</th><th scope="col" class="number">{t.places}</th>
          </tr>
        </thead>
        <tbody>
          {#each forms.slice(offset, offset + PAGE) as { reading: { text, tokens }, sites }, row (offset + row)}
            {const at = $derived(offset + row)}
            <tr>
              <th scope="row">
                <label class="check chinese">
                  <input type="radio" name="form" checked={at === current} onchange={() => (current = at)} />
                  {spell({ text, correctedWords: tokens })}
                </label>
              </th>
              <td class="chinese">{proposals[at].changed ? spell({ text, correctedWords: drafts[at].words }) : ''}</td>
              <td class="number">{whole(sites.length)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <Pager bind:offset size={PAGE} total={forms.length} />
    {/if}
  </Answer>
</Dialog>

<style>
  .fields {
    align-items: end;
  }

  .hint {
    text-align: center;
  }

  tbody :is(th, td) {
    padding-block: 0.125rem;
  }

  td.chinese {
    width: 42%;
    color: var(--accent);
  }
</style>
