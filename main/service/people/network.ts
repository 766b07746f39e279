// Who appears with whom in some chapters of a book.
import { bisectRight } from 'd3-array';
import type { NetworkQuestion } from '../../contract/calls/people.ts';
import type { Network } from '../../contract/people.ts';
import { peopleProblems } from '../../engine/errors/people.ts';
import { byCount, kindOf } from '../../engine/people/cast.ts';
import { tiesAmong } from '../../engine/people/network.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { selectParagraphStarts } from '../../store/books.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { spanOfChapters } from '../counts/subcorpora.ts';
import { castOf } from './cast.ts';
import { corpusOf, mentionsIn } from './usage.ts';

export function networkOf(workspace: Workspace, question: NetworkQuestion): Network {
  const { kinds, within, size, bookId } = question;
  const { start, end } = spanAsked(workspace, question);
  const named = castOf(workspace, question).entries.flatMap(({ word, role, search, members }) => {
    const kind = kindOf(role);
    return kind && kinds.includes(kind) ? { word, kind, search, forms: members.map((member) => member.word) } : [];
  });
  const mentionsOf = mentionsIn(
    corpusOf(workspace, question),
    named.flatMap(({ forms }) => forms),
  );
  const mentionsHere = (forms: string[]): number[] =>
    forms.flatMap(mentionsOf).filter((offset) => start <= offset && offset < end);
  const nodes = named
    .map((name) => ({ ...name, count: mentionsHere(name.forms).length }))
    .filter(({ count }) => count > 0)
    .sort(byCount)
    .slice(0, size);
  const paragraphs = within === 'paragraph' && selectParagraphStarts(workspace.reader, bookId);
  const passageOf = (sentence: number): number => (paragraphs ? bisectRight(paragraphs, sentence) : sentence);
  return { nodes, ties: tiesAmong(nodes.map(({ forms }) => mentionsHere(forms).map(passageOf))) };
}

function spanAsked(workspace: Workspace, { bookId, chapters }: NetworkQuestion): Span {
  const { name, characters } = findBook(workspace, bookId);
  if (!chapters) return { start: 0, end: characters };
  const span = spanOfChapters(workspace, { bookId, chapters });
  if (!span) throw peopleProblems.noSuchChapters(name, chapters.first, chapters.last);
  return span;
}
