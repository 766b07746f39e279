// A sample is the beginning of one seeded shuffle of a text's sentences, so it can grow and stay a random sample.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Checked } from '../../contract/calls/index.ts';
import type { ShownSample } from '../../contract/checking.ts';
import { checkProblems } from '../../engine/errors/checking.ts';
import { Random } from '../../engine/random.ts';
import { covers } from '../../engine/text/spans.ts';
import { hasContent } from '../../engine/text/view.ts';
import { selectExclusions } from '../../store/books-outline.ts';
import type { Check } from '../../store/checks.ts';
import * as store from '../../store/samples.ts';
import type { Sample, SampleSentence } from '../../store/samples.ts';
import type { Workspace } from '../../store/workspace.ts';
import { bookSentences } from '../books/books.ts';
import { findText, spanOf } from '../counts/subcorpora.ts';
import { act } from '../history/history.ts';
import { checksInForce } from './checked.ts';

export type DrawnSentence = SampleSentence & { check?: Check };

type Address = Pick<SampleSentence, 'bookId' | 'start'>;

const keyOf = ({ bookId, start }: Address): string => `${bookId} ${start}`;

/** Remembers what `read` gives for each book. */
export function byBook<Value>(read: (bookId: number) => Value): (bookId: number) => Value {
  const values = new Map<number, Value>();
  return (bookId) => {
    if (!values.has(bookId)) values.set(bookId, read(bookId));
    return values.get(bookId) as Value;
  };
}

export function visibleSamples(workspace: Workspace): Sample[] {
  return store.selectSamples(workspace.reader).filter(({ hidden }) => !hidden);
}

export function findSample(workspace: Workspace, id: number): Sample {
  const sample = visibleSamples(workspace).find((each) => each.id === id);
  if (!sample) throw checkProblems.sampleMissing();
  return sample;
}

export function checksByStart(workspace: Workspace): (bookId: number) => Map<number, Check> {
  return byBook((bookId) => new Map(checksInForce(workspace, bookId).map((check) => [check.start, check])));
}

/** Less those in passages that have since been left out. */
export function drawnSentences(workspace: Workspace, id: number, checks = checksByStart(workspace)): DrawnSentence[] {
  const exclusions = byBook((bookId) => selectExclusions(workspace.reader, bookId));
  return store
    .selectSampleSentences(workspace.reader, id)
    .filter(({ bookId, start }) => !covers(exclusions(bookId), start))
    .map((sentence) => ({ ...sentence, check: checks(sentence.bookId).get(sentence.start) }));
}

export function listSamples(workspace: Workspace): ShownSample[] {
  const checks = checksByStart(workspace);
  return visibleSamples(workspace).map(({ id, name, seed, population, received }) => {
    const sentences = drawnSentences(workspace, id, checks).map(({ number, bookId, start, sent, check }) => ({
      number,
      bookId,
      start,
      sent,
      checked: Boolean(check),
    }));
    return { id, name, seed, population, received, sentences };
  });
}

/** Those that are left out are shuffled too, so that leaving out a passage later reorders nothing. */
function shuffledSentences(
  workspace: Workspace,
  { name, parts, seed }: Pick<Sample, 'name' | 'parts' | 'seed'>,
): Address[] {
  const all = new Map<string, Address | undefined>();
  for (const part of parts) {
    for (const { start, text, excluded } of bookSentences(workspace, part.bookId, spanOf(workspace, name, part))) {
      const address = { bookId: part.bookId, start };
      all.set(keyOf(address), excluded || !hasContent(text) ? undefined : address);
    }
  }
  return new Random(seed, 'sample').shuffled([...all.values()]).filter((address) => address !== undefined);
}

/** Returns its id. A text with fewer sentences than `size` gives them all. */
export function drawSample(workspace: Workspace, { text, size, seed }: Checked<'drawSample'>): number {
  const { name, parts } = findText(workspace, text);
  if (visibleSamples(workspace).some((other) => other.seed === seed && isDeepStrictEqual(other.parts, parts)))
    throw checkProblems.sampleExists(name, seed);
  const shuffled = shuffledSentences(workspace, { name, parts, seed });
  if (shuffled.length === 0) throw checkProblems.nothingToDraw(name);
  const sample = { uid: randomUUID(), name, seed, parts, population: shuffled.length, received: false };
  return act(workspace, { kind: 'drawSample', subject: name, bookId: shuffled[0].bookId }, (db) => {
    const id = store.insertSample(db, sample);
    store.insertSampleSentences(db, id, numbered(shuffled.slice(0, size), 0));
    return id;
  });
}

export function extendSample(workspace: Workspace, { id, size }: Checked<'extendSample'>): void {
  const sample = findSample(workspace, id);
  const drawn = store.selectSampleSentences(workspace.reader, id);
  const taken = new Set(drawn.map(keyOf));
  const rest = shuffledSentences(workspace, sample).filter((address) => !taken.has(keyOf(address)));
  if (rest.length === 0) throw checkProblems.nothingToDraw(sample.name);
  act(workspace, { kind: 'extendSample', subject: sample.name, bookId: drawn[0].bookId }, (db) =>
    store.insertSampleSentences(db, id, numbered(rest.slice(0, size), drawn[drawn.length - 1].number + 1)),
  );
}

function numbered(addresses: Address[], first: number): (Address & { number: number })[] {
  return addresses.map((address, at) => ({ ...address, number: first + at }));
}

/** Its checked sentences stay, as corrections. */
export function removeSample(workspace: Workspace, id: number): void {
  const subject = findSample(workspace, id).name;
  act(workspace, { kind: 'removeSample', subject }, (db) => store.deleteSample(db, id));
}
