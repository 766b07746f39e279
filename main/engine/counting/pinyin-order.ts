import { group } from 'd3-array';

/** Collating is dear, so words are first put nearly in order, by their first characters. The last sort then has little to do. */
export function inPinyinOrder(words: string[]): string[] {
  const { compare } = new Intl.Collator('zh');
  const byFirst = group(words, (word) => word[0]);
  const firsts = [...byFirst.keys()].sort(compare);
  return firsts.flatMap((first) => (byFirst.get(first) as string[]).sort(compare)).sort(compare);
}
