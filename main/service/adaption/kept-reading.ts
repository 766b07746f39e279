// Puts the finished model's reading into its books' indexes, wherever tagging them now would give the same.
import { group } from 'd3-array';
import { type FinishedReading, sameReadingTest } from '../../engine/adaption/finished-reading.ts';
import { Problem } from '../../engine/errors/problem.ts';
import { trustedWords } from '../../engine/packs/learned-words.ts';
import { WordLists } from '../../engine/tagging/listed-words.ts';
import { inBatches } from '../../engine/tagging/stream.ts';
import { selectRunSentences } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { correctedWordsOf } from '../corrections/corrections.ts';
import { userWordsOf } from '../corrections/dictionary.ts';
import { HeldDictionary } from '../corrections/held-dictionary.ts';
import { openIndex } from '../counts/indexing.ts';
import { findModel, learnedWords } from '../models/models.ts';
import type { Materials } from './adapted-pack.ts';

const CHARACTERS_AT_ONCE = 100_000;

/** The run's model must have been published, and not taught. */
export async function keepReading(
  workspace: Workspace,
  { run, source, corpus }: Materials,
  reading: FinishedReading,
): Promise<void> {
  const { tags, domains } = findModel(workspace, run.name);
  const choice = { model: run.name, domain: domains[domains.length - 1] };
  const published = trustedWords(learnedWords(workspace, run.name));
  const then = new WordLists(tags, reading.learnedWords, source.userWords);
  const dictionary = new HeldDictionary(workspace);

  async function keep(bookId: number, places: { start: number; number: number }[]): Promise<void> {
    const index = await openIndex(workspace, bookId, choice);
    const read = new Map(places.map(({ start, number }) => [start, corpus[number]]));
    const entries = dictionary.entriesIn(Array.from(read.values(), ({ text }) => text));
    const readsSame = sameReadingTest(then, new WordLists(tags, published, userWordsOf(workspace, entries)));
    const corrections = correctedWordsOf(workspace, bookId);
    for (const batch of inBatches(index.missing(), CHARACTERS_AT_ONCE)) {
      const kept = batch.flatMap((sentence) => {
        const raw = read.get(sentence.start);
        const isSame = raw?.text === sentence.text && readsSame(raw, corrections.get(sentence.start) ?? []);
        return isSame ? { sentence, tagging: reading.taggings[raw.number] } : [];
      });
      index.add(
        kept.map(({ sentence }) => sentence),
        kept.map(({ tagging }) => tagging),
      );
    }
    index.completeIfWhole();
  }

  const places = selectRunSentences(workspace.reader, run.id).map(({ bookId, start }, number) => ({
    bookId,
    start,
    number,
  }));
  for (const [bookId, inBook] of group(places, (place) => place.bookId)) {
    // The model is whole without this. What is missing is tagged later, and that reports a fault that lasts.
    await keep(bookId, inBook).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
  }
}
