// Tags text for the Reader as it is asked for, unless an index has it. So a change of model shows at once.
import type { ReadParagraph, ReadWord, Span } from '../../contract/books.ts';
import type { Checked } from '../../contract/calls/index.ts';
import type { Choice } from '../../contract/calls/parts.ts';
import { appProblems } from '../../engine/errors/app.ts';
import { wordsOf } from '../../engine/formats/document.ts';
import { type Sentence, sentencesOf } from '../../engine/text/sentences.ts';
import type { CorrectedWord, Token } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type BookCorrections, correctedWordsOf } from '../corrections/corrections.ts';
import { currentTokens } from '../corrections/current-tokens.ts';
import { stretchesOf } from '../evaluation/differences.ts';
import { baseOf, keepsBaseTags } from '../models/kinship.ts';
import { findModel } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';
import { type BookSentence, bookSentences } from './books.ts';
import { listChapters } from './outline.ts';

const MAX_PASSAGE_LENGTH = 10_000;
/** A paragraph that opens a chapter is set as its heading unless it is longer than this. */
const MAX_HEADING_LENGTH = 60;

export class Reader {
  readonly #workspace: Workspace;
  readonly #taggers: Taggers;

  constructor(workspace: Workspace, taggers: Taggers) {
    this.#workspace = workspace;
    this.#taggers = taggers;
  }

  async readPage({ bookId, span, ...how }: Checked<'readPage'>): Promise<ReadParagraph[]> {
    const sentences = [...bookSentences(this.#workspace, bookId, span)];
    const tokensUnder = (choice: Choice): Promise<Token[][]> =>
      currentTokens(this.#workspace, this.#taggers, { ...choice, bookId }, sentences);
    const paragraphs = await this.#read(sentences, correctedWordsOf(this.#workspace, bookId, span), how, tokensUnder);
    const headings = new Set(
      listChapters(this.#workspace, bookId).flatMap(({ number, start }) => (number > 0 ? start : [])),
    );
    for (const each of paragraphs)
      each.isHeading = headings.has(each.start) && each.end - each.start <= MAX_HEADING_LENGTH;
    return paragraphs;
  }

  async tagPassage({ text, ...how }: Checked<'tagPassage'>): Promise<ReadParagraph[]> {
    if (text.length > MAX_PASSAGE_LENGTH) throw appProblems.passageTooLong(MAX_PASSAGE_LENGTH);
    const found = sentencesOf({ text, markup: 'text', headings: new Map() });
    const sentences = Array.from(found, (sentence) => ({ ...sentence, excluded: false }));
    const texts = sentences.map((sentence) => sentence.text);
    const tokensUnder = async (choice: Choice): Promise<Token[][]> =>
      (await this.#taggers.tag(choice, texts)).map(({ tokens }) => tokens);
    return this.#read(sentences, new Map(), how, tokensUnder);
  }

  async #read(
    sentences: BookSentence[],
    corrections: BookCorrections,
    { changes, ...choice }: Choice & { changes: boolean },
    tokensUnder: (choice: Choice) => Promise<Token[][]>,
  ): Promise<ReadParagraph[]> {
    const correctedWords = sentences.map(({ start }) => corrections.get(start) ?? []);
    const model = findModel(this.#workspace, choice.model);
    const base = changes ? baseOf(this.#workspace, model) : undefined;
    const alike = keepsBaseTags(model, choice.domain) ? 'sameWordsAndTags' : 'sameWords';
    const now = await tokensUnder(choice);
    const before = base ? await tokensUnder({ model: base, domain: 'S' }) : now;

    const paragraphs: ReadParagraph[] = [];
    sentences.forEach(({ start, end, paragraph, excluded }, index) => {
      const previous = sentences[index - 1] as BookSentence | undefined;
      if (previous?.paragraph !== paragraph || previous.excluded !== excluded) {
        paragraphs.push({ start, end, excluded, isHeading: false, words: [] });
      }
      const open = paragraphs[paragraphs.length - 1];
      open.end = end;
      open.words.push(...readWords(sentences[index], correctedWords[index], now[index], before[index], alike));
    });
    return paragraphs;
  }
}

function readWords(
  sentence: BookSentence,
  correctedWords: CorrectedWord[],
  now: Token[],
  before: Token[],
  alike: 'sameWords' | 'sameWordsAndTags',
): ReadWord[] {
  const placed = wordsOf(sentence, now);
  const changes = stretchesOf([now, before]).flatMap(({ readings: [words, earlier], [alike]: isAlike }) =>
    words.map(() => (isAlike ? undefined : earlier.map(({ word, tag }) => ({ word, tag })))),
  );
  return now.map(({ word, tag, start, end, confidence }, at) => ({
    word,
    tag,
    start,
    end,
    confidence,
    sentence: sentence.start,
    offset: placed[at].start,
    corrected: correctedWords.some((each) => each.start === start && !each.given),
    before: changes[at],
  }));
}

/** About two screens of text. */
export const PAGE_LENGTH = 600;

/** Cuts sentences into pages at the ends of paragraphs, or within a paragraph that goes on for several pages. */
export function pagesOf(sentences: Iterable<Sentence>): Span[] {
  const pages: Span[] = [];
  let open: Span | undefined;
  for (const { start, end, spaceAfter } of sentences) {
    if (open) open.end = end;
    else pages.push((open = { start, end }));
    if (end - open.start >= PAGE_LENGTH * (spaceAfter === '\n' ? 1 : 3)) open = undefined;
  }
  return pages;
}
