// What is exported of a book's file: its sentences and chapters, less the kinds of passage that the user named.
import { exportProblems } from '../../engine/errors/exports.ts';
import type { Wording } from '../../engine/errors/problem.ts';
import { MAX_SURVEYED_CHARACTERS } from '../../engine/formats/limits.ts';
import { gapWarning } from '../../engine/text/chapter-gaps.ts';
import { type Chapter, findChapters, numberChapters } from '../../engine/text/chapters.ts';
import { countCodePoints } from '../../engine/text/characters.ts';
import { paragraphsOf } from '../../engine/text/paragraphs.ts';
import type { PassageKind } from '../../engine/text/passage-kinds.ts';
import { findPassages } from '../../engine/text/passages.ts';
import { type Sentence, sentencesOf } from '../../engine/text/sentences.ts';
import { covers, mergeSpans } from '../../engine/text/spans.ts';
import type { ReadBook } from '../books/books.ts';
import { describePassages, passageNotices } from '../books/passages.ts';
import type { BookCorrections } from '../corrections/corrections.ts';
import type { BookRecord } from './method.ts';

interface FileBook extends BookRecord {
  sentences: Iterable<Sentence>;
  chapters: Chapter[];
  notices: Wording[];
}

export function fileBook(file: ReadBook, correctedWords: BookCorrections, leaveOut: PassageKind[] = []): FileBook {
  const isSurveyed = leaveOut.length > 0 || file.text.length <= MAX_SURVEYED_CHARACTERS;
  const paragraphs = isSurveyed ? [...paragraphsOf(file)] : undefined;
  const all = paragraphs && [...sentencesOf(file, paragraphs)];
  const [first] = all ?? sentencesOf(file);
  const chapters = numberChapters(findChapters(file, paragraphs), first.start, countCodePoints(file.text));
  const gap = gapWarning(chapters, file.fileName);
  const notices = gap ? [gap] : [];
  if (!all) return { file, chapters, correctedWords, sentences: sentencesOf(file), exclusions: [], notices };

  const passages = findPassages(all, chapters);
  const exclusions = mergeSpans(passages.filter(({ kind }) => leaveOut.includes(kind)));
  const sentences = all.filter(({ start }) => !covers(exclusions, start));
  if (sentences.length === 0) throw exportProblems.everythingExcluded(file.fileName);
  return {
    file,
    chapters,
    sentences,
    exclusions,
    correctedWords: new Map([...correctedWords].filter(([start]) => !covers(exclusions, start))),
    notices: [...notices, ...passageNotices(file.fileName, describePassages(passages, all, exclusions))],
  };
}
