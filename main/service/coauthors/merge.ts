// Merging a co-author's file. It is one act, and changes nothing of the user's own but the conflicts that they give up.
import { basename } from 'node:path';
import type { Checked } from '../../contract/calls/index.ts';
import type { MergePreview } from '../../contract/checking.ts';
import { sha256 } from '../../engine/checksum.ts';
import { checkProblems } from '../../engine/errors/checking.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';
import { parseSharedWork, type SharedSentence, type SharedWork } from '../../engine/formats/shared-work.ts';
import { type OnProgress, partOf } from '../../engine/progress.ts';
import { insertMerged, wasMerged } from '../../store/received.ts';
import { deleteRemoval } from '../../store/removed-books.ts';
import { insertSample, insertSampleSentences } from '../../store/samples.ts';
import type { Workspace } from '../../store/workspace.ts';
import { isWholeSentence } from '../checking/checking.ts';
import { agreementOf } from '../checking/figures.ts';
import { fitsAt } from '../corrections/corrections.ts';
import { act } from '../history/history.ts';
import { compareChecks, compareCorrections, compareWords, type Comparison } from './comparing.ts';
import { placeSentences, type Placing, storeAsBook } from './placing.ts';

interface SharedFile {
  fileName: string;
  checksum: string;
  work: SharedWork;
}

interface MergePlan extends Placing {
  preview: MergePreview;
  comparisons: Comparison[];
}

async function readSharedFile(path: string): Promise<SharedFile> {
  const [fileName, bytes] = [basename(path), await readBytes(path)];
  const work = parseSharedWork(bytes, fileName);
  const fits = ({ text, words, check }: SharedSentence): boolean =>
    check ? isWholeSentence(text, words) : fitsAt({ text, correctedWords: words }, text, 0);
  if (!work.sentences.every(fits)) throw checkProblems.sharedWorkDamaged(fileName);
  return { fileName, checksum: sha256(bytes), work };
}

function planOf(workspace: Workspace, { fileName, checksum, work }: SharedFile, onProgress?: OnProgress): MergePlan {
  onProgress?.(0.3);
  const placing = placeSentences(workspace, work, fileName);
  onProgress?.(0.7);
  const { placed, unplaced, bookIds } = placing;
  const [bookless, misfits] = work.sample ? [unplaced, []] : [[], unplaced];
  const checks = compareChecks(workspace, placed);
  const comparisons = [checks, compareCorrections(workspace, placed), compareWords(workspace, work)];
  const [ofChecks, corrections, words] = comparisons.map(({ added, same }) => ({ added, same }));
  const findings = {
    name: (work.sample ?? work.books[0]).name,
    again: bookIds.some((bookId) => wasMerged(workspace.reader, checksum, bookId)),
    drawn: work.sample ? work.sentences.length - placed.filter(({ isDrawn }) => isDrawn).length : 0,
    bookless: bookless.length,
    checks: { ...ofChecks, added: ofChecks.added + bookless.filter(({ check }) => check).length },
    corrections,
    words,
    agreement: agreementOf(checks.pairs),
    conflicts: comparisons.flatMap(({ conflicts }) =>
      conflicts.map(({ kind, text, ours, theirs, places, sentence }) => ({
        kind,
        text,
        ours,
        theirs,
        places,
        sentence,
      })),
    ),
    misfits: misfits.map(({ text }) => text),
  };
  return { ...placing, comparisons, preview: { ...findings, basis: sha256(JSON.stringify([checksum, findings])) } };
}

export async function previewMerge(workspace: Workspace, path: string, onProgress?: OnProgress): Promise<MergePreview> {
  const file = await readSharedFile(path);
  return workspace.read(() => planOf(workspace, file, onProgress).preview);
}

/** Returns the id of the file's sample. Those of its sentences that no book has become a book of their own. */
export async function merge(
  workspace: Workspace,
  path: string,
  { basis, theirs }: Omit<Checked<'merge'>, 'handle'>,
  onProgress?: OnProgress,
): Promise<number | undefined> {
  const file = await readSharedFile(path);
  const { fileName, checksum, work } = file;
  const { sample } = work;
  return workspace.write((db) => {
    const { preview, comparisons, placed, unplaced, ...known } = planOf(workspace, file, partOf(onProgress, 0, 0.7));
    if (preview.basis !== basis) throw checkProblems.mergeOutdated();
    const housed = sample && unplaced.length > 0 ? storeAsBook(db, `${sample.name}（样本）`, fileName, unplaced) : [];
    const bookIds = [...known.bookIds, ...housed.slice(0, 1).map(({ bookId }) => bookId)];
    const conflicts = comparisons.flatMap((each) => each.conflicts);
    const changes = [
      ...[...comparisons, compareChecks(workspace, housed)].flatMap((each) => each.changes),
      ...[...new Set(theirs)].flatMap((place) => conflicts.at(place)?.takeTheirs ?? []),
    ];

    return act(workspace, { kind: 'merge', subject: fileName, bookId: bookIds[0] }, () => {
      if (housed.length > 0) deleteRemoval(db, housed[0].bookId);
      for (const [at, change] of changes.entries()) {
        onProgress?.(0.7 + (0.3 * at) / changes.length);
        change(db);
      }
      onProgress?.(1);
      for (const bookId of bookIds) insertMerged(db, checksum, bookId);
      if (!sample) return undefined;
      const id = known.sampleId ?? insertSample(db, { ...sample, parts: [], received: true });
      const drawn = [...placed, ...housed].filter(({ isDrawn }) => !isDrawn);
      insertSampleSentences(
        db,
        id,
        drawn.map(({ number = 0, bookId, start }) => ({ number, bookId, start })),
      );
      return id;
    });
  });
}
