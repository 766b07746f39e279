// After a small change, the Reader's open model mends the indexes sooner than a job could start.
import { sum } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { findModel } from '../models/models.ts';
import type { Taggers } from '../models/taggers.ts';
import { indexState, openIndex } from './indexing.ts';

/** The Reader waits meanwhile, so only so many characters are looked through, and so many tagged. */
const MOST_READ = 3_000_000;
const MOST_TAGGED = 3000;

/** Returns whether the books' indexes are now current. If not, a job must finish them. */
export async function catchUp(
  workspace: Workspace,
  taggers: Pick<Taggers, 'tagBook'>,
  { bookIds, ...choice }: Checked<'catchUpIndexes'>,
): Promise<boolean> {
  const isBehind = (id: number): boolean => indexState(workspace, id, choice) !== 'current';
  const behind = bookIds.filter(isBehind);
  const characters = sum(behind, (id) => findBook(workspace, id).characters);
  if (characters > MOST_READ || findModel(workspace, choice.model).encoder) return false;
  let tagged = 0;
  for (const id of behind) {
    const index = await openIndex(workspace, id, choice);
    const missing = [...index.missing()];
    tagged += sum(missing, ({ text }) => text.length);
    if (tagged > MOST_TAGGED) return false;
    index.add(missing, await taggers.tagBook(choice, id, missing));
    index.completeIfWhole();
  }
  return !behind.some(isBehind);
}
