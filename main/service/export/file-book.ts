// What is exported of a book's file: its sentences and chapters, less the kinds of passage that the user named.
import { exportProblems } from '../../engine/errors/exports.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { MAX_SURVEYED_CHARACTERS } from '../../engine/formats/limits.ts';
import { gapWarning } from '../../engine/text/chapter-gaps.ts';
import { type Chapter, numberChapters } from '../../engine/text/chapters.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import { findPassages } from '../../engine/text/passages.ts';
import { type Sentence, sentencesOf } from '../../engine/text/sentences.ts';
import { covers, mergeSpans, startingIn } from '../../engine/text/spans.ts';
import { chaptersOfFile, paragraphsOfFile, type ReadBook } from '../books/books.ts';
import { describePassages, passageNotices } from '../books/passages.ts';
import type { BookCorrections } from '../corrections/corrections.ts';
import type { BookRecord } from './method.ts';

interface FileBook extends BookRecord {
  sentences: Iterable<Sentence>;
  chapters: Chapter[];
  notices: Wording[];
}

export function fileBook(file: ReadBook, correctedWords: BookCorrections, leaveOut: PassageKind[] = []): FileBook {
  const paragraphs = paragraphsOfFile(file);
  const [first] = paragraphs;
  const chapters = numberChapters(chaptersOfFile(file), first.start, file.characters);
  const held = file.text.length <= MAX_SURVEYED_CHARACTERS ? [...sentencesOf(file, paragraphs)] : undefined;
  const all = (): Iterable<Sentence> => held ?? sentencesOf(file, paragraphs);

  const passages = held || leaveOut.length > 0 ? findPassages(all, chapters) : [];
  const exclusions = mergeSpans(passages.filter(({ kind }) => leaveOut.includes(kind)));
  function* included(): Generator<Sentence> {
    for (const sentence of all()) if (!covers(exclusions, sentence.start)) yield sentence;
  }
  if (exclusions.length > 0 && included().next().done) throw exportProblems.everythingExcluded(file.fileName);
  const gap = gapWarning(chapters, file.fileName);
  const described = held ? describePassages(passages, (span) => startingIn(held, span), exclusions) : [];
  return {
    file,
    chapters,
    sentences: { [Symbol.iterator]: included },
    exclusions,
    correctedWords: new Map([...correctedWords].filter(([start]) => !covers(exclusions, start))),
    notices: [...(gap ? [gap] : []), ...passageNotices(file.fileName, described)],
  };
}
