// What tells hits apart: the words in a slot, or a label.
import { bisectLeft } from 'd3-array';
import type { Unit } from '../../contract/calls/counts.ts';
import type { SlotFacet } from '../../contract/calls/selection.ts';
import type { Search } from '../../engine/counting/patterns/search.ts';
import { runAround } from '../../engine/counting/stretches.ts';
import type { WordRange, WordType } from '../../engine/counting/tagged-text.ts';
import { hitProblems } from '../../engine/errors/hits.ts';
import type { Database } from '../../store/database.ts';
import { type LabelSet, selectLabels, selectLabelSets } from '../../store/labels.ts';
import type { CountedCorpus } from '../counts/corpus.ts';
import type { Hit } from '../counts/search.ts';

export type ValueOf = (hit: Hit) => string;

/** A slot has no words if it lies beyond the sentence, or if its term matched none. */
export function slotFinder(search: Search, slot: string): (hit: Hit) => WordRange | undefined {
  const number = Number(slot.replace(/^[LR]/, ''));
  if (slot === 'hit') return (hit) => hit;
  if (slot === String(number)) return (hit) => search.slotsOf(hit.stretch, hit)[number - 1];
  return (hit) => {
    const [from, run] = [
      slot.startsWith('L') ? hit.from - number : hit.to + number - 1,
      runAround(hit.stretch, hit.from),
    ];
    return run.from <= from && from < run.to ? { from, to: from + 1 } : undefined;
  };
}

/** Empty for a hit without a word in the slot. Groups are not joined, since a tally shows what their words are. */
export function slotReader(
  corpus: CountedCorpus,
  search: Search,
  { slot, unit }: SlotFacet,
  eitherScript: boolean,
): ValueOf {
  const [wordsOf, nameOf] = [slotFinder(search, slot), typeNamer(unit, eitherScript)];
  const names = new Map(corpus.stretches.map(({ text }) => [text, [] as string[]]));
  return (hit) => {
    const { from, to } = wordsOf(hit) ?? { from: 0, to: 0 };
    const { text } = hit.stretch;
    const known = names.get(text) as string[];
    let value = '';
    for (let at = from; at < to; at++) {
      const name = (known[text.typeIds[at]] ??= nameOf(text.types[text.typeIds[at]]));
      value = value ? `${value} ${name}` : name;
    }
    return value;
  };
}

function typeNamer(unit: Unit, eitherScript: boolean): (type: WordType) => string {
  const form = eitherScript ? 'simplified' : 'word';
  return (type) => (unit === 'tag' ? type.tag : unit === 'word' ? type[form] : `${type[form]}/${type.tag}`);
}

export function findLabelSet(db: Database, id: number): LabelSet {
  const set = selectLabelSets(db).find((each) => each.id === id);
  if (!set) throw hitProblems.labelSetChanged();
  return set;
}

/** A hit has the label that starts in its first word, so it keeps it when it is cut or searched for otherwise. */
export function labelFinder(db: Database, { stretches }: CountedCorpus, setId: number): ValueOf {
  const names = new Map(findLabelSet(db, setId).categories.map(({ id, name }) => [id, name]));
  const bookIds = new Set(stretches.map(({ book }) => book.id));
  const labelsOf = new Map([...bookIds].map((id) => [id, selectLabels(db, setId, id)]));
  const startsOf = new Map([...labelsOf].map(([id, labels]) => [id, labels.map(({ start }) => start)]));
  return ({ stretch: { book, text }, from }) => {
    const label = labelsOf.get(book.id)?.[bisectLeft(startsOf.get(book.id) ?? [], text.starts[from])];
    return label && label.start < text.ends[from] ? (names.get(label.categoryId) as string) : '';
  };
}
