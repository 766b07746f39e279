// Keeping a count to a book's dialogue, or to its narration.
import type { KeepTo } from '../../contract/calls/counts.ts';
import type { Problem } from '../../engine/errors/problem.ts';
import { styleProblems } from '../../engine/errors/style.ts';
import { type Dialogue, findDialogue } from '../../engine/text/dialogue.ts';
import type { Span } from '../../engine/text/offsets.ts';
import { startingIn, subtractSpans } from '../../engine/text/spans.ts';
import type { Workspace } from '../../store/workspace.ts';
import { type Book, bookSentences } from '../books/books.ts';

/** By book. Stored sentences never change, so neither does their dialogue. */
const found = new WeakMap<Workspace, Map<string, Dialogue>>();

/** The spans of the whole book to keep to. `chosen` is what of it is asked about, and `name` names that. */
export function spansToKeep(workspace: Workspace, book: Book, chosen: Span[], keepTo: KeepTo, name: string): Span[] {
  const dialogue = dialogueOf(workspace, book);
  const problem = whyUntold(dialogue, chosen, name);
  if (problem) throw problem;
  const { speeches } = dialogue;
  return keepTo === 'dialogue' ? speeches : subtractSpans([{ start: 0, end: book.characters }], speeches);
}

export function dialogueOf(workspace: Workspace, book: Book): Dialogue {
  const books = found.get(workspace) ?? new Map<string, Dialogue>();
  const key = JSON.stringify([book.id, book.checksum, book.addedAt]);
  const dialogue = books.get(key) ?? findDialogue(bookSentences(workspace, book.id));
  found.set(workspace, books.set(key, dialogue));
  return dialogue;
}

/** Without quotation marks, all of a text would pass for narration. */
export function whyUntold({ speeches, unmarked }: Dialogue, chosen: Span[], name: string): Problem | undefined {
  const count = (spans: Span[]): number => chosen.reduce((sum, span) => sum + startingIn(spans, span).length, 0);
  if (count(speeches) === 0) return styleProblems.dialogueWithoutMarks(name);
  return count(unmarked) > count(speeches) ? styleProblems.dialogueMostlyUnmarked(name) : undefined;
}
