// What one row of a list stands for: a word, a group of words, a tag, or a word or group with a tag.
import type { Unit } from '../../contract/calls/counts.ts';
import type { Item } from '../../contract/counts.ts';
import { spellingOf } from '../../engine/counting/spelling.ts';
import type { TypeCount } from '../../engine/counting/stretches.ts';
import { partsOf, termFor, termForGroup, type WordGroup } from '../../engine/counting/terms.ts';
import { tally } from '../../engine/tally.ts';
import type { CountedCorpus } from './corpus.ts';

export interface CountedItem {
  /** It is the caller's, to make a row of: copying every one would take longer than counting them. */
  item: Item;
  /** One for each list of types. */
  counts: number[];
}

/** What narrowed the lists: the user's terms, and the types of groups' words that those kept out. */
interface Narrowing {
  only: string;
  omitted: TypeCount[];
}

/** Adds up lists of types side by side. Words that count as one go under their group's name or their commonest form. */
export function countItems(
  corpus: CountedCorpus,
  unit: Unit,
  lists: TypeCount[][],
  { only, omitted }: Narrowing = { only: '', omitted: [] },
): CountedItem[] {
  const { vocabulary } = corpus;
  const { eitherScript } = vocabulary;
  const groupOf = new Map(
    groupsUnder(corpus, only).flatMap(({ name, words }) =>
      words.map((word) => [vocabulary.keyOf(word), name] as const),
    ),
  );
  const rowOf = (type: TypeCount): { form: string; group?: string; tag: string } => {
    const form = unit === 'tag' ? '' : eitherScript ? type.simplified : type.word;
    return { form, group: groupOf.get(form), tag: unit === 'word' ? '' : type.tag };
  };
  // A group's row would be only a part of what its name finds, so its words go under their own.
  const partial = new Set(omitted.map(rowOf).map(({ group, tag }) => `${tag} ${group}`));
  const items: (ReturnType<typeof rowOf> & { types: TypeCount[]; counts: number[] })[] = [];
  const [ofForms, ofGroups] = [new Map<string, typeof items>(), new Map<string, typeof items>()];
  lists.forEach((types, list) => {
    for (const type of types) {
      const { form, group: name, tag } = rowOf(type);
      const group = name === undefined || partial.has(`${tag} ${name}`) ? undefined : name;
      const known = group ? ofGroups : ofForms;
      const siblings = known.get(group ?? form) ?? [];
      if (siblings.length === 0) known.set(group ?? form, siblings);
      let item = siblings.find((each) => each.tag === tag);
      if (!item) {
        siblings.push((item = { form, group, tag, types: [], counts: lists.map(() => 0) }));
        items.push(item);
      }
      item.counts[list] += type.count;
      if (form) item.types.push(type);
    }
  });

  return items.map(({ form, group, tag, types, counts }) => {
    const written = writtenForms(types);
    const word = group ? termForGroup(group) : (written.at(0) ?? '');
    // The 著 of a traditional book is found as 着, since a simplified book may have a 著 of its own.
    const sought = eitherScript && spellingOf(word) !== form ? form : word;
    const search = (group ? word : termFor(sought)) + (tag && `/${tag}`);
    return { item: { word, tag, forms: group || written.length > 1 ? written : [], search: search || '*' }, counts };
  });
}

/** The commonest first. */
function writtenForms(types: TypeCount[]): string[] {
  if (types.length > 0 && types.every(({ word }) => word === types[0].word)) return [types[0].word];
  const forms = new Map<string, number>();
  for (const { word, count } of types) tally(forms, word, count);
  return [...forms].sort(([, a], [, b]) => b - a).map(([word]) => word);
}

/** A list that names a group's word but not the group counts the word as itself: a part must not pass for the whole. */
function groupsUnder(corpus: CountedCorpus, only: string): WordGroup[] {
  const { vocabulary } = corpus;
  const terms = [...corpus.parseList(only).values()].flatMap(partsOf);
  const named = new Set(terms.flatMap(({ words = [] }) => words.map((word) => vocabulary.keyOf(word))));
  return vocabulary.groups.filter(
    ({ name, words }) =>
      terms.some(({ group }) => group === name) || !words.some((word) => named.has(vocabulary.keyOf(word))),
  );
}

/** The highest first. Ties go by code point, so that a list is the same on every computer. */
export function ranked<Row extends Pick<Item, 'search'>>(rows: Row[], score: (row: Row) => number): Row[] {
  return rows.sort((a, b) => score(b) - score(a) || (a.search < b.search ? -1 : 1));
}
