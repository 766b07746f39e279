import { setImmediate } from 'node:timers/promises';
import type { Choice } from '../../contract/calls/parts.ts';
import type { Sentence } from '../../engine/text/sentences.ts';
import type { Token } from '../../engine/text/tokens.ts';
import type { Workspace } from '../../store/workspace.ts';
import { knownTokens } from '../counts/indexing.ts';
import type { Taggers } from '../models/taggers.ts';

const SENTENCES_AT_ONCE = 50;

/** How some sentences of a book, given in order, read now. Only those that the index can't answer for are tagged. */
export async function currentTokens(
  workspace: Workspace,
  taggers: Taggers,
  { bookId, ...choice }: Choice & { bookId: number },
  sentences: Pick<Sentence, 'start' | 'text'>[],
): Promise<Token[][]> {
  const known = knownTokens(workspace, bookId, choice);
  const tokens = sentences.map((sentence) => known(sentence) ?? []);
  const untagged = [...tokens.keys()].filter((at) => tokens[at].length === 0);
  while (untagged.length > 0) {
    const batch = untagged.splice(0, SENTENCES_AT_ONCE);
    const taggings = await taggers.tagBook(
      choice,
      bookId,
      batch.map((at) => sentences[at]),
    );
    batch.forEach((at, index) => (tokens[at] = taggings[index].tokens));
    await setImmediate(); // The Reader's pages get their turn.
  }
  return tokens;
}
