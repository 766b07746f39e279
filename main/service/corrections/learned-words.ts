// The words that a model learned, each with what the user has said of it, and sentences to judge it by.
import type { CallAnswer, Checked } from '../../contract/calls/index.ts';
import type { JudgedWord } from '../../contract/corrections.ts';
import type { MarkedWord } from '../../contract/results.ts';
import { simplified } from '../../engine/text/script.ts';
import { selectSentencesWith } from '../../store/books.ts';
import { selectRejected, selectSpeltEntries } from '../../store/dictionary.ts';
import type { Workspace } from '../../store/workspace.ts';
import { learnedWords } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';
import { isRejected, matching } from './dictionary.ts';

const EXAMPLES = 5;
const CONTEXT_WORDS = 10;

/** The commonest first. Words that were rejected before this model could learn them come last, to be taken back. */
export function judgedWords(
  workspace: Workspace,
  { model, domain, search, verdict: wanted, offset, limit }: Checked<'learnedWords'>,
): CallAnswer<'learnedWords'> {
  const words = learnedWords(workspace, model, domain);
  const entries = new Map(
    selectSpeltEntries(
      workspace.reader,
      words.map(({ word }) => simplified(word)),
    ),
  );
  const refused = isRejected(workspace);
  const learned = words.map(({ word, tag, count, iteration }): JudgedWord => {
    const entry = entries.get(simplified(word));
    const verdict = entry ? 'accepted' : refused({ word }) ? 'rejected' : 'open';
    return { word, tag, count, iteration, verdict, entry };
  });
  const shown = new Set(learned.map(({ word }) => simplified(word)));
  const unlearned = selectRejected(workspace.reader).filter((word) => !shown.has(simplified(word)));
  const found = [...learned, ...unlearned.map((word): JudgedWord => ({ word, verdict: 'rejected' }))]
    .filter(matching(search))
    .filter(({ verdict }) => !wanted || verdict === wanted);
  return { total: found.length, words: found.slice(offset, offset + limit) };
}

/** Taken evenly through the book, however they are cut now: a word that is often cut otherwise may not be one. */
export async function examplesOf(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, word, ...choice }: Checked<'examples'>,
): Promise<MarkedWord[][]> {
  const all = selectSentencesWith(workspace.reader, bookId, word);
  const count = Math.min(EXAMPLES, all.length);
  const sentences = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
  return (await taggers.tagBook(choice, bookId, sentences)).map(({ tokens }, at) => {
    const from = sentences[at].text.indexOf(word);
    const words = tokens.map((token) => ({
      word: token.word,
      tag: token.tag,
      marked: token.start < from + word.length && token.end > from,
    }));
    const first = words.findIndex(({ marked }) => marked);
    return words.slice(Math.max(0, first - CONTEXT_WORDS), first + CONTEXT_WORDS);
  });
}
