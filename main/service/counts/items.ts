// What one row of a list stands for: a word, a group of words, a tag, or a word or group with a tag.
import type { Unit } from '../../contract/calls/counts.ts';
import type { Item } from '../../contract/counts.ts';
import { stopIfAbandoned } from '../../engine/abandonment.ts';
import { spellingOf } from '../../engine/counting/spelling.ts';
import type { TypeCount } from '../../engine/counting/stretches.ts';
import { partsOf, termFor, termForGroup, type WordGroup } from '../../engine/counting/terms.ts';
import { tally } from '../../engine/tally.ts';
import type { CountedCorpus } from './corpus.ts';

/** A row before it is written out, which only those on a page are. */
export interface CountedItem {
  form: string;
  group: string | undefined;
  tag: string;
  types: TypeCount[];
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
  { only, omitted }: Narrowing,
): CountedItem[] {
  const { vocabulary } = corpus;
  const groupOf = new Map(
    groupsUnder(corpus, only).flatMap(({ name, words }) =>
      words.map((word) => [vocabulary.keyOf(word), name] as const),
    ),
  );
  const formOf = (type: TypeCount): string => (unit === 'tag' ? '' : vocabulary.formOf(type));
  const tagOf = (type: TypeCount): string => (unit === 'word' ? '' : type.tag);
  // A group's row would be only a part of what its name finds, so its words go under their own.
  const partial = new Set(omitted.map((type) => `${tagOf(type)} ${groupOf.get(formOf(type))}`));
  const items: CountedItem[] = [];
  const [ofForms, ofGroups] = [new ItemsByTag(), new ItemsByTag()];

  function add(type: TypeCount, list: number): void {
    const form = formOf(type);
    const tag = tagOf(type);
    const name = groupOf.get(form);
    const group = name === undefined || partial.has(`${tag} ${name}`) ? undefined : name;
    const known = (group ? ofGroups : ofForms).under(tag);
    let item = known.get(group ?? form);
    if (item) item.types.push(type);
    else {
      items.push((item = { form, group, tag, types: [type], counts: lists.map(() => 0) }));
      known.set(group ?? form, item);
    }
    item.counts[list] += type.count;
  }

  lists.forEach((types, list) => {
    stopIfAbandoned();
    for (const type of types) add(type, list);
  });
  return items;
}

class ItemsByTag extends Map<string, Map<string, CountedItem>> {
  under(tag: string): Map<string, CountedItem> {
    return this.get(tag) ?? (this.set(tag, new Map()).get(tag) as Map<string, CountedItem>);
  }
}

export function itemOf({ vocabulary }: CountedCorpus, { form, group, tag, types }: CountedItem): Item {
  const written = form ? writtenForms(types) : [];
  const word = group ? termForGroup(group) : (written.at(0) ?? '');
  // The 著 of a traditional book is found as 着, since a simplified book may have a 著 of its own.
  const sought = vocabulary.eitherScript && spellingOf(word) !== form ? form : word;
  const search = (group ? word : termFor(sought)) + (tag && `/${tag}`);
  return { word, tag, forms: group || written.length > 1 ? written : [], search: search || '*' };
}

/** The commonest first. */
function writtenForms(types: TypeCount[]): string[] {
  if (types.every(({ word }) => word === types[0].word)) return [types[0].word];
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
