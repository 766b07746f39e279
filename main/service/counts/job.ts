import { findBook } from '../books/books.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { Taggers } from '../models/taggers.ts';
import { updateIndex } from './indexing.ts';

export async function runIndexing({ bookIds, model, domain }: TaskOf<'index'>, context: JobContext): Promise<void> {
  const { workspace, threads } = context;
  const books = bookIds.map((id) => findBook(workspace, id));
  const total = books.reduce((sum, { characters }) => sum + characters, 0);
  const taggers = new Taggers(workspace, threads);
  let done = 0;
  try {
    for (const { id, characters } of books) {
      await updateIndex(workspace, id, { model, domain }, taggers, (offset) =>
        context.yieldProgress({ fraction: (done + offset) / total }),
      );
      done += characters;
    }
  } finally {
    await taggers.close();
  }
}
