// The chosen hits as the user corrects them: one form for all those that are written, cut and tagged alike.
import { group } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import type { SentenceReading } from '../../contract/corrections.ts';
import type { HitForm } from '../../contract/hits.ts';
import { sentenceStartAt } from '../../engine/counting/tagged-text.ts';
import type { Span, StringIndex } from '../../engine/text/offsets.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { CorrectedWord, Token } from '../../engine/text/tokens.ts';
import { viewOf } from '../../engine/text/view.ts';
import type { Workspace } from '../../store/workspace.ts';
import { correctedWordsOf, shiftWords } from '../corrections/corrections.ts';
import { IndexedBook } from '../counts/indexed-book.ts';
import { slotFinder } from './facets.ts';
import { HitSelection } from './selection.ts';

/** The commonest first. */
export function hitForms(workspace: Workspace, { ticked, slot, ...question }: Checked<'hitForms'>): HitForm[] {
  const selection = new HitSelection(workspace, question);
  const wordsOf = slotFinder(selection.search, slot);
  const forms = new Map<string, HitForm>();
  for (const [bookId, hits] of group(selection.chosen(ticked), ({ stretch }) => stretch.book.id)) {
    const [book, corrected] = [new IndexedBook(workspace, bookId, question), correctedWordsOf(workspace, bookId)];
    // Several hits may have the same words in the slot.
    const ranges = new Map(
      hits.flatMap((hit) => wordsOf(hit) ?? []).map((range) => [`${range.from} ${range.to}`, range]),
    );
    for (const own of group(ranges.values(), ({ from }) => sentenceStartAt(book.text, from)).values()) {
      const { start: sentence, text } = book.sentenceAround(own[0].from);
      for (const words of own.map((range) => book.tokensIn(range))) {
        const part = partOf(text, words, corrected.get(sentence) ?? []);
        const key = JSON.stringify([
          bookId,
          part.text,
          part.tokens.map(({ end, tag }) => [end, tag]),
          part.correctedWords,
        ]);
        if (!forms.has(key)) forms.set(key, { bookId, reading: { ...part, pieces: piecesOf(part.text) }, sites: [] });
        forms.get(key)?.sites.push({ sentence, start: words[0].start });
      }
    }
  }
  return [...forms.values()].sort((a, b) => b.sites.length - a.sites.length);
}

/** Some words of a sentence, with offsets from the first of them. */
function partOf(text: string, words: Token[], corrected: CorrectedWord[]): Omit<SentenceReading, 'pieces'> {
  const span = { start: words[0].start, end: words[words.length - 1].end };
  return {
    text: text.slice(span.start, span.end),
    tokens: words.map((word) => ({ ...word, start: word.start - span.start, end: word.end - span.start })),
    correctedWords: shiftWords(
      corrected.filter((word) => overlap(word, span)),
      -span.start,
    ),
  };
}

function piecesOf(text: string): Span<StringIndex>[] {
  const { starts, ends } = viewOf(text);
  return starts.map((start, at) => ({ start, end: ends[at] }));
}
