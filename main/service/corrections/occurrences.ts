// The sites where a correction could apply, grouped by their present cut, so that a few ticks decide thousands.
import type { Checked } from '../../contract/calls/index.ts';
import type { OccurrenceGroup } from '../../contract/corrections.ts';
import { correctionProblems } from '../../engine/errors/corrections.ts';
import type { Span, StringIndex } from '../../engine/text/offsets.ts';
import { overlap } from '../../engine/text/spans.ts';
import { selectSentencesWith } from '../../store/books.ts';
import type { Correction } from '../../store/corrections.ts';
import type { Workspace } from '../../store/workspace.ts';
import type { Taggers } from '../models/taggers.ts';
import { cautioner, isCutAs, standingAt } from './cautions.ts';
import { fitsAt, correctedWordsOf } from './corrections.ts';
import { currentTokens } from './current-tokens.ts';

const MOST_OCCURRENCES = 20_000;
const CONTEXT_LENGTH = 14;

/** The groups without a caution come first, and then the larger. Passages that are left out are searched too. */
export async function findOccurrences(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, correction, origin, ...choice }: Checked<'occurrences'>,
): Promise<OccurrenceGroup[]> {
  const sentences = selectSentencesWith(workspace.reader, bookId, correction.text);
  if (sentences.reduce((sum, { text }) => sum + text.split(correction.text).length - 1, 0) > MOST_OCCURRENCES)
    throw correctionProblems.tooManyOccurrences(correction.text, MOST_OCCURRENCES);

  const tokens = await currentTokens(workspace, taggers, { ...choice, bookId }, sentences);
  const correctedWords = correctedWordsOf(workspace, bookId);
  const found = sentences.flatMap(({ start: sentence, text }, at) =>
    spansIn(text, correction, sentence === origin.sentence ? origin.start : undefined).map((span) => ({
      site: { sentence, start: span.start, ...contextOf(text, span) },
      ...standingAt(span, tokens[at], correctedWords.get(sentence) ?? []),
    })),
  );
  const atOrigin = found.find(({ site }) => site.sentence === origin.sentence && site.start === origin.start);
  if (!atOrigin) throw correctionProblems.correctionDoesNotFit(correction.text);
  const cautionFor = cautioner(correction, atOrigin, found);
  const groups = new Map<string, OccurrenceGroup>();
  for (const each of found) {
    const caution = cautionFor(each);
    const tags = caution === 'otherTag' ? each.tags : undefined;
    const reading = { words: each.words, tags, caution, isCutSo: isCutAs(each, correction) };
    const group = groups.get(JSON.stringify(reading)) ?? { ...reading, occurrences: [] };
    groups.set(JSON.stringify(reading), group);
    group.occurrences.push(each.site);
  }
  return [...groups.values()].sort(
    (a, b) => Number(!b.caution) - Number(!a.caution) || b.occurrences.length - a.occurrences.length,
  );
}

/** Of two that overlap, as in 哈哈哈, the one at `chosen` stays, or else the first. */
function spansIn(text: string, correction: Correction, chosen: number | undefined): Span<StringIndex>[] {
  const starts = chosen === undefined ? [] : [chosen];
  for (let at = text.indexOf(correction.text); at >= 0; at = text.indexOf(correction.text, at + 1)) starts.push(at);
  const spans: Span<StringIndex>[] = [];
  for (const start of starts) {
    const span = { start, end: start + correction.text.length };
    if (!spans.some((other) => overlap(other, span)) && fitsAt(correction, text, start)) spans.push(span);
  }
  return spans.sort((a, b) => a.start - b.start);
}

function contextOf(text: string, { start, end }: Span<StringIndex>): { before: string; after: string } {
  return {
    before: [...text.slice(0, start)].slice(-CONTEXT_LENGTH).join(''),
    after: [...text.slice(end)].slice(0, CONTEXT_LENGTH).join(''),
  };
}
