// Where in a book the sentences of each subdomain lie.
import type { Checked } from '../../contract/calls/index.ts';
import type { SubdomainMap } from '../../contract/domains.ts';
import { domainType } from '../../engine/packs/manifest.ts';
import { selectSelections } from '../../store/runs-iterations.ts';
import { selectRunNamed } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookSentences, findBook } from '../books/books.ts';
import { findModel } from '../models/models.ts';

const MOST_STRETCHES = 120;
/** In a short book, a stretch still has about this many sentences. */
const LEAST_SENTENCES = 5;

export function mapSubdomains(workspace: Workspace, { model, bookId }: Checked<'subdomainMap'>): SubdomainMap {
  const { characters, checksum } = findBook(workspace, bookId);
  const all = Array.from(bookSentences(workspace, bookId), ({ start }) => start);
  const length = Math.ceil(characters / Math.min(MOST_STRETCHES, Math.ceil(all.length / LEAST_SENTENCES)));
  function countsOf(starts: number[]): number[] {
    const counts = Array<number>(Math.ceil(characters / length)).fill(0);
    for (const start of starts) counts[Math.floor(start / length)]++;
    return counts;
  }
  const stretches = countsOf(all).map((sentences, at) => ({
    start: at * length,
    end: Math.min((at + 1) * length, characters),
    sentences,
  }));

  const { name, adaption } = findModel(workspace, model);
  const run = selectRunNamed(workspace.reader, name);
  // The book had another id if it has been erased and added again since.
  const read = run?.books.find(({ id }) => id === bookId) ?? run?.books.find((book) => book.checksum === checksum);
  if (!run || !read || !adaption) return { stretches, subdomains: [] };
  const subdomains = adaption.subdomains.map((_, at) => {
    const selected = selectSelections(workspace.reader, run.id, at + 1).filter((each) => each.bookId === read.id);
    return { type: domainType(at + 1), counts: countsOf(selected.map(({ start }) => start)) };
  });
  return { stretches, subdomains };
}
