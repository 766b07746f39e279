// A co-author's work beside the user's: what is new, what is the same, and what conflicts.
import { groups } from 'd3-array';
import type { Conflict, MergeCounts } from '../../contract/checking.ts';
import type { SharedWork } from '../../engine/formats/shared-work.ts';
import { simplified } from '../../engine/text/script.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { CorrectedWord, TaggedWord } from '../../engine/text/tokens.ts';
import { insertCheck } from '../../store/checks.ts';
import { insertCorrection } from '../../store/corrections.ts';
import type { Database } from '../../store/database.ts';
import { insertEntries, insertRejected, selectEntries, selectRejected } from '../../store/dictionary.ts';
import { insertReceived, selectReceived } from '../../store/received.ts';
import type { Workspace } from '../../store/workspace.ts';
import { keyOfWords, spell } from '../checking/checked.ts';
import { byBook, checksByStart } from '../checking/samples.ts';
import { handCorrectionsOf, shiftWords } from '../corrections/corrections.ts';
import { markDifferences } from '../evaluation/differences.ts';
import type { PlacedSentence } from './placing.ts';

type Change = (db: Database) => unknown;

export interface Comparison extends MergeCounts {
  /** What merging does, however the conflicts are settled. */
  changes: Change[];
  conflicts: (Conflict & { takeTheirs: Change })[];
}

/** Corrected words that follow one another in a sentence, and the user's that they go against. */
interface Stretch {
  sentence: PlacedSentence;
  theirs: CorrectedWord[];
  ours: CorrectedWord[];
}

const emptyComparison = (): Comparison => ({ added: 0, same: 0, changes: [], conflicts: [] });

/** Whether taking their word would lose the user's cut or tag. */
function overrules(theirs: CorrectedWord, ours: CorrectedWord): boolean {
  const isSameCut = theirs.start === ours.start && theirs.end === ours.end;
  return overlap(theirs, ours) && (!isSameCut || Boolean(ours.tag && ours.tag !== theirs.tag));
}

/** `pairs` are the sentences that both checked apart. A check that has arrived before is not asked about again. */
export function compareChecks(
  workspace: Workspace,
  sentences: PlacedSentence[],
): Comparison & { pairs: TaggedWord[][][] } {
  const checks = checksByStart(workspace);
  const corrections = byBook((bookId) => handCorrectionsOf(workspace, bookId));
  const received = byBook((bookId) => new Map(groups(selectReceived(workspace.reader, bookId), ({ start }) => start)));
  const result = { ...emptyComparison(), pairs: [] as TaggedWord[][][] };
  for (const { bookId, start, text, words: theirs, check } of sentences) {
    if (!check) continue;
    const [own, earlier] = [checks(bookId).get(start), received(bookId).get(start) ?? []];
    const ours = own?.correctedWords ?? corrections(bookId).get(start) ?? [];
    const isSame = own !== undefined && keyOfWords(ours) === keyOfWords(theirs);
    const hasArrived = earlier.some((each) => each.uid === check.uid && keyOfWords(each.theirs) === keyOfWords(theirs));
    if (hasArrived || (isSame && own.uid === check.uid)) continue;

    const isFirst = !earlier.some((each) => each.ours || each.uid === check.uid);
    const independent = own !== undefined && own.uid !== check.uid && !check.informed && isFirst;
    const arrival = { start, uid: check.uid, theirs, ours: own ? ours : null, independent };
    result.changes.push((db) => insertReceived(db, bookId, arrival));
    if (independent) result.pairs.push([spell(text, ours), spell(text, theirs)]);

    const takeTheirs: Change = (db) => insertCheck(db, bookId, { ...check, start, text, correctedWords: theirs });
    if (isSame) result.same++;
    else if (ours.some((word) => theirs.some((other) => overrules(other, word)))) {
      const sides = [spell(text, ours), spell(text, theirs)];
      const shown = own ? markDifferences(sides, 'sameWordsAndTags') : sides;
      result.conflicts.push({ kind: 'check', text, ours: shown[0], theirs: shown[1], takeTheirs });
    } else {
      result.added++;
      result.changes.push(takeTheirs);
    }
  }
  return result;
}

/** A correction that stands in many places is one correction again, and one conflict. */
export function compareCorrections(workspace: Workspace, sentences: PlacedSentence[]): Comparison {
  const corrections = byBook((bookId) => handCorrectionsOf(workspace, bookId));
  const result = emptyComparison();
  const stretches = sentences
    .filter(({ check }) => !check)
    .flatMap((sentence) => {
      const ours = corrections(sentence.bookId).get(sentence.start) ?? [];
      const isOurs = ({ start, end, tag }: CorrectedWord): boolean =>
        ours.some((word) => word.start === start && word.end === end && (!tag || tag === word.tag));
      const theirs = sentence.words.filter((word) => !isOurs(word));
      result.same += sentence.words.length - theirs.length;
      return stretchesOf(sentence, theirs, ours);
    })
    .map(({ sentence, theirs, ours }) => {
      const [{ start }, { end }] = [theirs[0], theirs[theirs.length - 1]];
      const correction = { text: sentence.text.slice(start, end), correctedWords: shiftWords(theirs, -start) };
      const sides = { ours: spell(sentence.text, ours), theirs: spell(sentence.text, theirs) };
      return { sentence, correction, sides, site: { sentence: sentence.start, start } };
    });

  for (const [, alike] of groups(stretches, ({ sentence, correction, sides }) =>
    JSON.stringify([sentence.bookId, correction, sides]),
  )) {
    const [{ sentence, correction, sides }] = alike;
    const sites = alike.map(({ site }) => site);
    const takeTheirs: Change = (db) => insertCorrection(db, sentence.bookId, correction, sites);
    if (sides.ours.length > 0) {
      const where = { places: sites.length, sentence: sentence.text };
      result.conflicts.push({ kind: 'correction', text: correction.text, ...sides, ...where, takeTheirs });
    } else {
      result.added += sites.length * sides.theirs.length;
      result.changes.push(takeTheirs);
    }
  }
  return result;
}

/** Words that go against the same word of the user's are settled together. */
function stretchesOf(sentence: PlacedSentence, theirs: CorrectedWord[], all: CorrectedWord[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const word of theirs) {
    const [last, ours] = [stretches.at(-1), all.filter((other) => overrules(word, other))];
    const goesOn =
      ours.length > 0
        ? last?.ours.includes(ours[0])
        : last?.ours.length === 0 && last.theirs.at(-1)?.end === word.start;
    if (last && goesOn)
      Object.assign(last, { theirs: [...last.theirs, word], ours: [...new Set([...last.ours, ...ours])] });
    else stretches.push({ sentence, theirs: [word], ours });
  }
  return stretches;
}

/** An entry that only adds a tag, or forces the word, is new and no conflict. */
export function compareWords({ reader }: Workspace, { dictionary, rejected }: SharedWork): Comparison {
  const entries = new Map(selectEntries(reader).map((entry) => [simplified(entry.word), entry]));
  const refused = new Set(selectRejected(reader).map(simplified));
  const result = emptyComparison();
  const side = (entry?: { word: string; tag?: string }): TaggedWord[] =>
    entry ? [{ word: entry.word, tag: entry.tag ?? '' }] : [];

  const added = dictionary.filter((entry) => {
    const own = entries.get(simplified(entry.word));
    if (refused.has(simplified(entry.word)) || (own?.tag && entry.tag && own.tag !== entry.tag)) {
      const takeTheirs: Change = (db) => insertEntries(db, [entry]);
      result.conflicts.push({ kind: 'word', text: entry.word, ours: side(own), theirs: side(entry), takeTheirs });
    } else if (own && (own.tag || !entry.tag) && (own.force || !entry.force)) result.same++;
    else return true;
    return false;
  });
  result.added = added.length;
  if (added.length > 0) result.changes.push((db) => insertEntries(db, added));

  for (const word of rejected) {
    const own = entries.get(simplified(word));
    const takeTheirs: Change = (db) => insertRejected(db, word);
    if (own) result.conflicts.push({ kind: 'word', text: word, ours: side(own), theirs: [], takeTheirs });
    else if (refused.has(simplified(word))) result.same++;
    else {
      result.added++;
      result.changes.push(takeTheirs);
    }
  }
  return result;
}
