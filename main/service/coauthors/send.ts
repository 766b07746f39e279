// A sample, or all that the user did to a book's words, as one file for a co-author.
import { group } from 'd3-array';
import type { Checked } from '../../contract/calls/index.ts';
import { checkProblems } from '../../engine/errors/checking.ts';
import { type SharedSentence, type SharedWork, writeSharedWork } from '../../engine/formats/shared-work.ts';
import { writeFiles } from '../../engine/formats/write/files.ts';
import type { CorrectedWord } from '../../engine/text/tokens.ts';
import type { Check } from '../../store/checks.ts';
import { selectEntries, selectRejected } from '../../store/dictionary.ts';
import { selectReceived } from '../../store/received.ts';
import { markSent } from '../../store/samples.ts';
import type { Workspace } from '../../store/workspace.ts';
import { findBook } from '../books/books.ts';
import { byBook, checksByStart, drawnSentences, findSample } from '../checking/samples.ts';
import { handCorrectionsOf } from '../corrections/corrections.ts';
import { act } from '../history/history.ts';
import { SentenceFinder } from './sentence-finder.ts';

interface Outgoing {
  bookId: number;
  start: number;
  number?: number;
  words?: CorrectedWord[];
  check?: Check;
}

/** Half is every second sentence of the draw. Those that the user has checked go too, and will show agreement. */
export async function sendSample(
  workspace: Workspace,
  { id, half, withChecks }: Omit<Checked<'sendSample'>, 'destination'>,
  path: string,
): Promise<void> {
  const { uid, name, seed, population } = findSample(workspace, id);
  const all = drawnSentences(workspace, id);
  if (all.length === 0) throw checkProblems.nothingToDraw(name);
  const sent = all.filter((_, at) => !half || at % 2 === 0);
  const outgoing = sent.map(({ check, ...sentence }) => ({ ...sentence, check: withChecks ? check : undefined }));
  const bookIds = [...new Set(sent.map(({ bookId }) => bookId))];
  await save(path, { ...describe(workspace, bookIds, outgoing), sample: { uid, name, seed, population } });
  const numbers = half ? sent.map(({ number }) => number) : [];
  act(workspace, { kind: 'sendSample', subject: name }, (db) => markSent(db, id, numbers));
}

export async function sendBookWork(workspace: Workspace, bookId: number, path: string): Promise<void> {
  const work = workspace.read(() => {
    const checks = checksByStart(workspace)(bookId);
    const corrected = [...handCorrectionsOf(workspace, bookId)];
    const outgoing = corrected.map(([start, words]) => ({ bookId, start, words, check: checks.get(start) }));
    const lists = { dictionary: selectEntries(workspace.reader), rejected: selectRejected(workspace.reader) };
    return { ...describe(workspace, [bookId], outgoing), ...lists };
  });
  await save(path, work);
}

function describe(workspace: Workspace, bookIds: number[], outgoing: Outgoing[]): SharedWork {
  const finder = byBook((bookId) => new SentenceFinder(workspace, bookId));
  const received = byBook((bookId) => group(selectReceived(workspace.reader, bookId), ({ start }) => start));
  const sentences = outgoing.map(({ bookId, start, number, words = [], check }): SharedSentence => {
    const origin = check && { uid: check.uid, model: check.model, modelChecksum: check.modelChecksum };
    const seen = received(bookId).get(start) ?? [];
    return {
      book: bookIds.indexOf(bookId),
      ...finder(bookId).describe(start),
      number,
      words: check?.correctedWords ?? words,
      check: origin && { ...origin, informed: seen.some(({ ours, uid }) => ours || uid !== origin.uid) },
    };
  });
  const books = bookIds.map((id) => ({ name: findBook(workspace, id).name, probes: finder(id).probes() }));
  return { books, sentences, dictionary: [], rejected: [] };
}

async function save(path: string, work: SharedWork): Promise<void> {
  await writeFiles([{ path, content: [writeSharedWork(work)] }], { overwrite: true, inputs: [] });
}
