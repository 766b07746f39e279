// Putting one sentence to the user, and keeping the answer.
import { randomUUID } from 'node:crypto';
import type { Checked } from '../../contract/calls/index.ts';
import type { SentenceToCheck } from '../../contract/checking.ts';
import type { MarkedWord } from '../../contract/results.ts';
import { checkProblems } from '../../engine/errors/checking.ts';
import { tagSetOf } from '../../engine/packs/manifest.ts';
import { opening } from '../../engine/text/characters.ts';
import type { CorrectedWord, TaggedWord } from '../../engine/text/tokens.ts';
import { selectSentences, selectSentenceText } from '../../store/books.ts';
import { insertCheck, selectChecks } from '../../store/checks.ts';
import { selectGivenWords } from '../../store/given-words.ts';
import { selectReceived } from '../../store/received.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { fitsAt } from '../corrections/corrections.ts';
import { readSentence } from '../corrections/review-queue.ts';
import { markDifferences } from '../evaluation/differences.ts';
import { act } from '../history/history.ts';
import { findModel } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';
import { coverAll, keyOfWords, spell } from './checked.ts';
import { keepReadings } from './readings.ts';

/** In code points. A neighbour that starts further off is not shown. */
const CONTEXT_REACH = 300;
/** A book that came tagged offers the tags that it has this near. */
const TAGS_REACH = 50_000;
const SUBJECT_LENGTH = 12;

export async function sentenceToCheck(
  workspace: Workspace,
  taggers: Taggers,
  request: Checked<'sentenceToCheck'>,
): Promise<SentenceToCheck> {
  const { bookId, sentence: start } = request;
  const reading = await readSentence(workspace, taggers, request);
  const span = { start: start - CONTEXT_REACH, end: start + reading.text.length + CONTEXT_REACH };
  const around = [...selectSentences(workspace.reader, bookId, span)];
  const at = around.findIndex((each) => each.start === start);
  const [before, after] = [around[at - 1], around[at + 1]].map((each?: (typeof around)[number]) =>
    each?.paragraph === around[at].paragraph ? each.text : '',
  );

  const answers = selectReceived(workspace.reader, bookId)
    .filter((received) => received.start === start)
    .flatMap(({ ours, theirs }) => (ours ? [ours, theirs] : [theirs]));
  const others = new Map(answers.map((words) => [keyOfWords(words), spell(reading.text, words)]));
  others.delete(keyOfWords(reading.correctedWords));
  const marked = (words: TaggedWord[]): MarkedWord[] => markDifferences([words, reading.tokens], 'sameWordsAndTags')[0];
  return {
    ...reading,
    before,
    after,
    others: [...others.values()].map(marked),
    tags: tagsOnOffer(workspace, request, reading.tokens),
  };
}

function tagsOnOffer(workspace: Workspace, request: Checked<'sentenceToCheck'>, tokens: TaggedWord[]): string[] {
  const span = { start: request.sentence - TAGS_REACH, end: request.sentence + TAGS_REACH };
  const given = [...selectGivenWords(workspace.reader, request.bookId, span).values()]
    .flat()
    .flatMap(({ tag }) => tag ?? []);
  const usual = given.length > 0 ? given : tagSetOf(findModel(workspace, request.model), request.domain).tags;
  return [...new Set([...usual, ...tokens.map(({ tag }) => tag)])]
    .filter(Boolean)
    .sort(new Intl.Collator('en').compare);
}

export function isWholeSentence(text: string, correctedWords: CorrectedWord[]): boolean {
  return fitsAt({ text, correctedWords }, text, 0) && coverAll(text, correctedWords);
}

export async function checkSentence(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, sentence: start, words, ...choice }: Checked<'checkSentence'>,
): Promise<void> {
  findBook(workspace, bookId);
  const text = selectSentenceText(workspace.reader, bookId, start) ?? '';
  if (!isWholeSentence(text, words)) throw checkProblems.checkDoesNotFit();
  await keepReadings(workspace, taggers, choice, [{ bookId, start, text }]);
  const model = findModel(workspace, choice.model);
  const { tags } = tagSetOf(model, choice.domain);
  act(workspace, { kind: 'checkSentence', subject: opening(text, SUBJECT_LENGTH), bookId }, (db) => {
    const earlier = selectChecks(db, bookId).find((check) => check.start === start);
    // Under a model that lacks the earlier check's tags, the user has corrected that model's reading afresh.
    const isRevised = earlier?.correctedWords.every(({ tag = '' }) => tags.includes(tag));
    const fresh = { uid: earlier?.uid ?? randomUUID(), model: model.name, modelChecksum: model.checksum };
    const origin = earlier && isRevised ? earlier : fresh;
    insertCheck(db, bookId, { ...origin, start, text, correctedWords: words });
  });
}
