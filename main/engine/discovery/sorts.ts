// The sorts of word that discovery tells apart, by number.
import { kindOfTag, NAME_KINDS } from '../text/name-kinds.ts';
import { uposOf } from '../text/upos.ts';

export const SORTS = ['other', 'noun', ...NAME_KINDS] as const;
export type Sort = (typeof SORTS)[number];
export const [OTHER, NOUN, PERSON] = SORTS.keys();

/** Where a standard has one tag for all names, they count as persons. */
export function sortOfTag(tag: string): number {
  const upos = uposOf(tag);
  if (upos === 'PROPN') return SORTS.indexOf(kindOfTag(tag) ?? 'person');
  return upos === 'NOUN' ? NOUN : OTHER;
}

/** Names a number for each sort, as evidence: `form person`, `form place` and so on. */
export function bySort<Source extends string>(
  source: Source,
): (values: number[]) => Record<`${Source} ${Sort}`, number> {
  const names = SORTS.map((sort) => `${source} ${sort}`);
  return (values) => {
    const named: Record<string, number> = {};
    for (let i = 0; i < names.length; i++) named[names[i]] = values[i];
    return named;
  };
}

export function softmax(scores: number[]): number[] {
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
